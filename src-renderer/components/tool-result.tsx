import './tool-result.css';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Loaded, type ToolResult, useTool } from '../api';
import { counted, formatCount } from '../format';
import { inspectRecord } from '../stores/inspector';
import { IconButton, Link } from './button';
import { Callout } from './layout';
import { EvidenceText } from './text';

const MOST_NAMED = 5;

export interface Paged<Row> extends Loaded<ToolResult<Row>> {
  /** The arguments of this page's call. */
  question: Record<string, unknown>;
  /** How many rows the earlier pages hold. */
  passed: number;
  earlier?: () => void;
  later?: () => void;
}

/** A tool's rows a page at a time. Other arguments start again from the first page. */
export function usePagedTool<Row>(tool: string, args: Record<string, unknown> | null, limit: number): Paged<Row> {
  const question = JSON.stringify([tool, args]);
  const [trail, setTrail] = useState({ question, cursors: [] as string[] });
  const cursors = trail.question === question ? trail.cursors : [];
  const paging = { ...args, limit, cursor: cursors.at(-1) };
  const loaded = useTool<Row>(tool, args && paging);
  const next = loaded.loading ? null : loaded.value?.next_cursor;
  return {
    ...loaded,
    question: paging,
    passed: cursors.length * limit,
    earlier: cursors.length > 0 ? () => setTrail({ question, cursors: cursors.slice(0, -1) }) : undefined,
    later: next ? () => setTrail({ question, cursors: [...cursors, next] }) : undefined,
  };
}

export function Pager<Row>({ of: { value, passed, earlier, later } }: { of: Paged<Row> }): ReactNode {
  if (!value) return null;
  if (value.rows.length === value.total) return <span role="status">{counted(value.total, 'row')}</span>;
  return (
    <span className="row">
      <IconButton icon={ChevronLeft} repeats label="Previous page" disabled={!earlier} onClick={earlier} />
      <span role="status" className="numeric">
        {formatCount(passed + 1)}–{formatCount(passed + value.rows.length)} of {counted(value.total, 'row')}
      </span>
      <IconButton icon={ChevronRight} repeats label="Next page" disabled={!later} onClick={later} />
    </span>
  );
}

/** What a tool could not see, which is different from finding nothing. */
export function Absent({ result }: { result: Pick<ToolResult, 'absent' | 'partly_read'> }): ReactNode {
  const { absent, partly_read } = result;
  if (absent.length + partly_read.length === 0) return null;
  const missing = absent.map(({ label, hosts }) =>
    hosts.length > 0
      ? `${label} (${hosts.length > MOST_NAMED ? counted(hosts.length, 'host') : hosts.join(', ')})`
      : label,
  );
  const widely = absent.filter(({ hosts }) => hosts.length > MOST_NAMED);
  return (
    <Callout tone="warn">
      <div className="absent">
        {missing.length > 0 && (
          <EvidenceText>{`Not in the evidence, so not searched: ${missing.join('; ')}.`}</EvidenceText>
        )}
        {widely.length > 0 && (
          <details>
            <summary>Which hosts</summary>
            {widely.map(({ label, hosts }) => (
              <div key={label}>
                <EvidenceText>{`${label}: ${hosts.join(', ')}`}</EvidenceText>
              </div>
            ))}
          </details>
        )}
        {partly_read.length > 0 && (
          <details>
            <summary>Some files that bear on this were read with warnings</summary>
            {partly_read.map((path) => (
              <div key={path}>
                <EvidenceText mono>{path}</EvidenceText>
              </div>
            ))}
          </details>
        )}
      </div>
    </Callout>
  );
}

/** A record's reference on one line, which opens it in the inspector. */
export function RecordChip({ recordRef, auditId }: { recordRef: string; auditId?: string }): ReactNode {
  return (
    <Link className="mono" title="Show this record" onClick={() => inspectRecord(recordRef, { auditId })}>
      {recordRef}
    </Link>
  );
}
