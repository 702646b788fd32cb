import './export.css';
import { Eye, FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type CallOutput } from '../../api';
import { SeverityBadge } from '../../components/badge';
import { Button } from '../../components/button';
import { Form } from '../../components/form';
import { hostsInBrief } from '../../components/host-names';
import { Callout, Field } from '../../components/layout';
import { EvidenceText } from '../../components/text';
import { counted } from '../../format';
import { useDraft } from '../../stores/drafts';
import { isReviewersFinding, rowsOf, useFindings } from '../../stores/findings';
import { useReview, useSession } from '../../stores/session';
import { useStory } from '../../stores/story';
import { ReportPreview } from './preview';

export function ClientReport(): ReactNode {
  const { leading, reviewers_notes } = useReview();
  const findings = useFindings().filter(({ id }) => !isReviewersFinding(reviewers_notes, id));
  const isBusy = useSession((session) => session.job !== null);
  // Only the findings whose box the examiner has changed.
  const [ticks, setTicks] = useDraft<Record<string, boolean>>("findings of the client's report", {});
  const [marked, setMarked] = useDraft('texts to redact', '', { isSecret: true });
  const [reveal, setReveal] = useDraft<string[]>('texts to reveal', [], { isSecret: true });
  const [isPreviewing, setIsPreviewing] = useState(false);
  const [written, setWritten] = useState<CallOutput<'exportReport'>>(null);

  const rows = rowsOf(findings, useStory().folded.findings);
  const byDefault = new Set(leading);
  const isChosen = ({ id }: { id: string }): boolean => ticks[id] ?? byDefault.has(id);
  const chosen = findings.filter(isChosen).map(({ id }) => id);
  const choices = { findings: chosen, redact: marked.split('\n').filter((text) => text.trim() !== ''), reveal };
  async function write(): Promise<void> {
    setWritten(null);
    setWritten(await api.exportReport(choices));
  }
  return (
    <Form onSubmit={write}>
      <p>
        An editable Word document with the conclusion, the reviewed story and the findings that you choose. It names the
        digest of the signed bundle, so that must exist first. Your notes stay out of it. Of commands, scripts and URLs
        it shows only what is known to be harmless, and you may reveal more in the preview.
      </p>
      {findings.length > 0 && (
        <fieldset className="finding-choices">
          <legend>
            {chosen.length} of {counted(findings.length, 'finding')}
          </legend>
          <div>
            {rows.map(({ id, title, severity, hosts, all }) => (
              <label key={id}>
                <input
                  type="checkbox"
                  checked={all.some(isChosen)}
                  onChange={({ target }) =>
                    setTicks({ ...ticks, ...Object.fromEntries(all.map((one) => [one.id, target.checked])) })
                  }
                />
                <SeverityBadge level={severity} />
                <EvidenceText>{title}</EvidenceText>
                <small className="muted">
                  <EvidenceText>{hostsInBrief(hosts)}</EvidenceText>
                </small>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <Field label="Text to redact" hint="One a line, in any letter case.">
        <textarea rows={3} value={marked} onChange={(event) => setMarked(event.target.value)} />
      </Field>
      <div className="row">
        <Button icon={Eye} onClick={() => setIsPreviewing(true)}>
          Preview…
        </Button>
        <Button type="submit" icon={FileText} disabled={isBusy}>
          Export as DOCX…
        </Button>
        {reveal.length > 0 && <span className="muted">{counted(reveal.length, 'text')} revealed</span>}
      </div>
      {isPreviewing && <ReportPreview choices={choices} onReveal={setReveal} onClose={() => setIsPreviewing(false)} />}
      {written && (
        <Callout isAnswer tone="good">
          <strong>
            Wrote {counted(written.findings.length, 'finding')}, with {counted(written.redactions, 'place')} redacted
          </strong>
          <EvidenceText mono>{written.file}</EvidenceText>
          {written.notes.map((note) => (
            <p key={note}>
              <EvidenceText>{note}</EvidenceText>
            </p>
          ))}
        </Callout>
      )}
    </Form>
  );
}
