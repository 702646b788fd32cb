import type { ReactNode } from 'react';
import { type Entry, useCall } from '../api';
import { Facts, Section } from '../components/layout';
import { Answer } from '../components/states';
import { EvidenceText, Time } from '../components/text';
import { formatCount, words } from '../format';

const MAX_SHOWN = 50_000;

/** The tool that an entry called, or else what kind of event it is. */
export function entrySubject({ type, body }: Entry): string {
  return type === 'call' ? String(body.tool) : words(type);
}

function Json({ value }: { value: unknown }): ReactNode {
  const text = JSON.stringify(value, null, 2);
  return (
    <>
      <EvidenceText mono>{text.slice(0, MAX_SHOWN)}</EvidenceText>
      {text.length > MAX_SHOWN && (
        <p className="muted">
          {formatCount(text.length - MAX_SHOWN)} more characters are in the case's outputs folder.
        </p>
      )}
    </>
  );
}

export function AuditEntry({ id }: { id: string }): ReactNode {
  return (
    <Answer of={useCall('getAuditEntry', { audit_id: id })}>
      {({ entry, output }) => (
        <>
          <Facts>
            {[
              ['Entry', `${entry.seq}, in run ${entry.run}`],
              ['Id', <span className="mono">{entry.id}</span>],
              ['What', <EvidenceText>{`${entrySubject(entry)} (${entry.kind})`}</EvidenceText>],
              ['By', <EvidenceText>{entry.caller}</EvidenceText>],
              ['Logged', <Time iso={entry.time} precise />],
              ['Hash', <span className="digest">{entry.hash}</span>],
              ['Follows', <span className="digest">{entry.prev}</span>],
            ]}
          </Facts>
          <Section title="Body">
            <Json value={entry.body} />
          </Section>
          {output !== null && (
            <Section title="Stored output, checked against its digest">
              <Json value={output} />
            </Section>
          )}
        </>
      )}
    </Answer>
  );
}
