import type { ReactNode } from 'react';
import type { Verification } from '../api';
import { counted, words } from '../format';
import { Callout, Facts } from './layout';
import { EvidenceText } from './text';

const MAX_FAULTS_SHOWN = 100;

export function VerificationResult({ result }: { result: Verification }): ReactNode {
  const { ok, summary, faults, notes, signer, head, evidence } = result;
  const isComplete = signer?.trusted !== false && evidence.every(({ checked }) => checked);
  const files = evidence.filter(({ checked }) => checked).reduce((sum, batch) => sum + batch.files, 0);
  return (
    <Callout tone={!ok ? 'bad' : isComplete ? 'good' : 'warn'}>
      <strong>{words(summary)}</strong>
      {faults.length > 0 && (
        <ul className="bullets">
          {faults.slice(0, MAX_FAULTS_SHOWN).map(({ path, line, problem }, at) => (
            <li key={at}>
              <EvidenceText>{`${path}${line === null ? '' : `, line ${line}`}: ${problem}`}</EvidenceText>
            </li>
          ))}
          {faults.length > MAX_FAULTS_SHOWN && <li>And {faults.length - MAX_FAULTS_SHOWN} more.</li>}
        </ul>
      )}
      <Facts>
        {[
          ['Signed by', signer && <span className="digest">{signer.fingerprint}</span>],
          [`Entry ${head.seq}`, head.seq > 0 && <span className="digest">{head.hash}</span>],
          ['Evidence', files > 0 && `${counted(files, 'file')} hashed again`],
        ]}
      </Facts>
      {notes.map((note) => (
        <p key={note} className="muted">
          <EvidenceText>{note}</EvidenceText>
        </p>
      ))}
    </Callout>
  );
}
