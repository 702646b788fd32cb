import './export.css';
import { FileText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { api, type CallOutput } from '../../api';
import { SeverityBadge } from '../../components/badge';
import { Button } from '../../components/button';
import { Form } from '../../components/form';
import { Callout, Field } from '../../components/layout';
import { EvidenceText } from '../../components/text';
import { counted } from '../../format';
import { useFindings } from '../../stores/findings';
import { useCase, useReview, useSession } from '../../stores/session';

interface Draft {
  /** The findings whose box the examiner has changed. */
  ticks: Record<string, boolean>;
  marked: string;
}

/** By the case's path, so that a draft outlasts a look at another screen and never meets another case. */
const useDrafts = create<Record<string, Draft>>(() => ({}));

export function ClientReport(): ReactNode {
  const { path } = useCase().place;
  const findings = useFindings();
  const { leading } = useReview();
  const isBusy = useSession((session) => session.job !== null);
  const draft = useDrafts((drafts) => drafts[path]) ?? { ticks: {}, marked: '' };
  const [written, setWritten] = useState<CallOutput<'exportReport'>>(null);

  const change = (part: Partial<Draft>): void => useDrafts.setState({ [path]: { ...draft, ...part } });
  const chosen = findings.map(({ id }) => id).filter((id) => draft.ticks[id] ?? leading.includes(id));
  async function write(): Promise<void> {
    setWritten(null);
    const redact = draft.marked.split('\n').filter((text) => text.trim() !== '');
    setWritten(await api.exportReport({ findings: chosen, redact }));
  }
  return (
    <Form onSubmit={write}>
      <p>
        An editable Word document with the conclusion, the verdict and the findings that you choose. It names the digest
        of the signed bundle, so that must exist first. Your notes stay out of it.
      </p>
      {findings.length > 0 && (
        <fieldset className="finding-choices">
          <legend>
            {chosen.length} of {counted(findings.length, 'finding')}
          </legend>
          <div>
            {findings.map(({ id, title, severity, hosts }) => (
              <label key={id}>
                <input
                  type="checkbox"
                  checked={chosen.includes(id)}
                  onChange={(event) => change({ ticks: { ...draft.ticks, [id]: event.target.checked } })}
                />
                <SeverityBadge level={severity} />
                <EvidenceText>{title}</EvidenceText>
                <small className="muted">
                  <EvidenceText>{hosts.join(', ')}</EvidenceText>
                </small>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <Field label="Text to redact" hint="One a line, in any letter case. Passwords in commands are redacted anyway.">
        <textarea rows={3} value={draft.marked} onChange={(event) => change({ marked: event.target.value })} />
      </Field>
      <div className="row">
        <Button type="submit" icon={FileText} disabled={isBusy}>
          Export as DOCX…
        </Button>
      </div>
      {written && (
        <Callout tone="good">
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
