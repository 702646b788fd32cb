import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { countersign } from '../../src-main/workstation/export/countersign';
import { exportReport } from '../../src-main/workstation/export/report';
import { review } from '../../src-main/workstation/review/review';
import { verify } from '../../src-main/workstation/verify/verify';
import { bundleOf, caseOf, digest, DUMP, newKey, PASSPHRASE, unzipped } from '../support/cases';
import { probative } from '../support/cli';
import { processStart, writeEvtx } from '../support/events';
import { itWith, output } from '../support/programs';
import { scratch } from '../support/scratch';

const encoded = (script) => Buffer.from(script, 'utf16le').toString('base64');

describe("the client's report", () => {
  const [PASSWORD, INNER, MARKED] = ['Wint3r-Qx<7>', 'Hidd3n-Zk', 'Okonkwo'];
  const fresh = () => join(scratch(), 'client.docx');
  const wordsOf = async (file) => String((await unzipped(file)).get('word/document.xml')).replace(/<[^>]+>/g, ' ');
  let original, bundle, written, dump;

  beforeAll(async () => {
    const script = encoded(`net user eve ${INNER} /add`);
    original = await caseOf({
      'Security.evtx': writeEvtx([
        processStart(0, 'C:\\Windows\\System32\\reg.exe', `${DUMP} \u202e\u0007\uffff</w:t> ${MARKED}.txt`),
        processStart(30, 'C:\\Windows\\System32\\net.exe', `net user helper ${PASSWORD} /add`),
        processStart(
          60,
          'C:\\Windows\\System32\\WindowsPowerShell\\v1.0\\powershell.exe',
          `powershell -w hidden -enc ${script}`,
        ),
      ]),
    });
    const { findings, records } = original.json('report.json');
    dump = findings.find(({ record_refs }) => records[record_refs[0]].message.includes('reg.exe save'));
    const text = `The intruder used ${PASSWORD} and ${INNER} to reach ${MARKED.toUpperCase()}.\n\nRebuild the host.`;
    await review({ case: original.folder, command: { action: 'conclude', text } });
    await review({
      case: original.folder,
      command: { action: 'annotate_finding', finding_id: dump.id, note: 'A hunch' },
    });
    bundle = await bundleOf(original.folder);
    const all = findings.map(({ id }) => id);
    written = await exportReport({
      case: original.folder,
      out: fresh(),
      findings: all,
      redact: [MARKED, 'examiner one', 'Absent'],
      reveal: ['\u202e\u0007\uffff</w:t>'],
    });
  });

  it('holds no redacted text in any of its parts, though the full report does', async () => {
    const secrets = ['Wint3r-Qx', INNER, MARKED, 'examiner one', encoded(`net user eve ${INNER} /add`)];
    const parts = [readFileSync(written.file), ...(await unzipped(written.file)).values()];
    const bytes = parts.flatMap((part) => [part.toString(), part.toString('utf16le')]).join('');
    for (const secret of secrets) {
      expect(original.text('report.html')).toContain(secret);
      expect(bytes.toLowerCase().includes(secret.toLowerCase()), secret).toBe(false);
    }
    expect(await wordsOf(written.file)).not.toContain('A hunch');
    expect(written.notes.filter((note) => note.includes('nowhere'))).toEqual([expect.stringContaining('"Absent"')]);
  });

  itWith(
    'soffice',
    'opens in LibreOffice, with the conclusion first, evidence as text, and the digest of the bundle',
    () => {
      const cwd = scratch();
      output(
        'soffice',
        [
          `-env:UserInstallation=file://${cwd}/profile`,
          '--headless',
          '--convert-to',
          'txt:Text (encoded):UTF8',
          written.file,
        ],
        { cwd },
      );
      const text = readFileSync(join(cwd, 'client.txt'), 'utf8');
      expect(text).toMatch(
        /The intruder used \[redacted\] and \[redacted\] to reach \[redacted\]\.\s+Rebuild the host\.[^]*Summary\s+Compromised/,
      );
      expect(text).toContain(`${DUMP} <U+202E><U+0007>\ufffd</w:t> [redacted].txt`);
      expect(text).toContain('net user helper [redacted] /add');
      expect(text).toContain(digest(readFileSync(bundle)));
    },
  );

  it('is logged without what was marked, and leaves the case sound', async () => {
    const [started, finished] = original.log().slice(-2);
    expect(finished.body.sha256).toBe(digest(readFileSync(written.file)));
    expect(JSON.stringify(started.body)).not.toContain(MARKED);
    expect((await verify({ case: original.folder })).faults).toEqual([]);
  });

  it('is made on the command line from a countersigned bundle, with the chosen findings only', async () => {
    const key = newKey();
    const request = { bundle, key: key.private_key, passphrase: PASSPHRASE, name: 'a reviewer' };
    const { file } = await countersign({ ...request, out: join(scratch(), 'reviewed.zip') });
    const list = join(scratch({ list: Buffer.from(`\ufeff\r\n ${MARKED} \r\n`, 'utf16le') }), 'list');
    const out = fresh();
    const args = ['--case', file, '--out', out, '--finding', dump.id, '--redact-file', list];
    expect(probative(['export', 'report', ...args])).toMatchObject({ status: 0 });
    const words = await wordsOf(out);
    expect(words.match(/F-[0-9a-f]{12}/g)).toEqual([dump.id]);
    for (const named of [digest(readFileSync(file)), key.fingerprint, 'a reviewer']) expect(words).toContain(named);
    expect(words).not.toContain(MARKED);
  });

  it('is previewed on the command line without a write, and shows what the examiner reveals by its id', async () => {
    const logged = original.log().length;
    const chosen = ['--case', original.folder, ...written.findings.flatMap((id) => ['--finding', id])];
    const { withheld } = JSON.parse(probative(['export', 'report', ...chosen, '--preview', '--json']).stdout);
    const password = withheld.find(({ text }) => text === PASSWORD);
    expect(password).toMatchObject({ is_password: true, is_revealed: false });
    const { stdout } = probative(['export', 'report', ...chosen, '--preview']);
    expect(stdout).toContain('net user helper [redacted] /add');
    expect(stdout).toContain(`${password.id}  ${PASSWORD}`);
    expect(original.log()).toHaveLength(logged);

    const [out, copy] = [fresh(), original.copy()];
    const args = [...chosen.with(1, copy.folder), '--out', out, '--reveal', password.id, '--reveal', 'R-0'];
    const done = probative(['export', 'report', ...args]);
    expect(done.stdout).toContain('You have revealed 1 text that a command takes for a password.');
    expect(done.stdout).toContain('"R-0" is not among what is withheld');
    expect(await wordsOf(out)).toContain('net user helper Wint3r-Qx&lt;7&gt; /add');
    expect(await wordsOf(out)).not.toContain(INNER);
    expect(copy.log().at(-2).body.revealed).toBe(1);
    expect(probative(['export', 'report', ...chosen])).toMatchObject({ status: 2 });
  });

  it('is refused for an unknown finding, another ending, or a case that has changed since its bundle', async () => {
    const [{ folder }, out] = [original.copy(), fresh()];
    await expect(exportReport({ case: folder, out, findings: ['F-0'] })).rejects.toThrow('no finding F-0');
    await expect(exportReport({ case: folder, out: `${out}.pdf` })).rejects.toThrow('must end in .docx');
    await review({ case: folder, command: { action: 'conclude', text: 'Second thoughts.' } });
    await expect(exportReport({ case: folder, out })).rejects.toThrow('changed since its last bundle');
    expect(existsSync(out)).toBe(false);
  });
});
