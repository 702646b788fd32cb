import { type ReactNode, useState } from 'react';
import { Link } from '../../components/button';
import { Section } from '../../components/layout';
import { EvidenceText, Time } from '../../components/text';
import { counted, formatCount } from '../../format';
import type { FindingRow } from '../../stores/findings';
import { changePlace } from '../../stores/places';

const FIRST_SHOWN = 5;
const NEXT_SHOWN = 200;

/** The others of a row that differ from this finding only in host, time and numbers. */
export function alikeOf({ all, differing }: FindingRow, finding: { id: string }): string[] {
  return differing.has(finding.id) ? [] : all.flatMap(({ id }) => (id === finding.id || differing.has(id) ? [] : id));
}

/** The findings of one row, each of which can be opened and reviewed by itself. */
export function AlikeFindings({ row, selected }: { row: FindingRow; selected: string }): ReactNode {
  const [count, setCount] = useState(FIRST_SHOWN);
  const { all, hosts, differing } = row;
  if (all.length === 1) return null;
  const shown = all.filter(({ id }, at) => at < count || id === selected);
  return (
    <Section title={`${counted(all.length, 'such finding')} on ${counted(hosts.length, 'host')}`}>
      <small className="muted">
        {differing.size > 0
          ? `${formatCount(differing.size)} of them name other accounts, sources, programs or words than the first. They follow it, the rarest first.`
          : 'They differ only in host, time or numbers.'}
      </small>
      <ul className="alike-findings" aria-label="The findings of this row">
        {shown.map(({ id, hosts: [host], first_seen, summary }) => (
          <li key={id}>
            <Link aria-current={id === selected} onClick={() => changePlace('findings', { finding: id })}>
              <EvidenceText>{host!}</EvidenceText>
            </Link>{' '}
            <span className="muted">
              <Time iso={first_seen} />
            </span>
            {differing.has(id) && (
              <small className="muted clip" title={summary}>
                <EvidenceText>{summary}</EvidenceText>
              </small>
            )}
          </li>
        ))}
      </ul>
      {shown.length < all.length && (
        <Link onClick={() => setCount(count + NEXT_SHOWN)}>{formatCount(all.length - shown.length)} more</Link>
      )}
    </Section>
  );
}
