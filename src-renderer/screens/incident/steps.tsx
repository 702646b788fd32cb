import { Binary, ChevronDown, ChevronRight, Clock } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { StepLine, ToldStep } from '../../api';
import { ActButtons, useActOf } from '../../components/act-buttons';
import { Badge, SeverityBadge } from '../../components/badge';
import { Button, Link } from '../../components/button';
import { RecordLinks } from '../../components/citation';
import { FindingLink } from '../../components/finding-link';
import { JumpMark } from '../../components/jump-mark';
import { Facts } from '../../components/layout';
import { CutButton } from '../../components/steering';
import { EvidenceText, Time } from '../../components/text';
import { inspectRecord } from '../../stores/inspector';
import { showAround } from '../../stores/navigation';

const MOVES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, End: Infinity, Home: -Infinity };

interface Props {
  steps: readonly ToldStep[];
  /** The first step of each line speaks for the others, until they are asked for. */
  lines: readonly StepLine[];
  selected: string | undefined;
  /** The machine's own view is only read. */
  isSteerable: boolean;
  /** The ids of the steps that the review leaves out. */
  leftOut: ReadonlySet<string>;
  onSelect: (step: string | undefined) => void;
}

function Detail({
  step,
  steps,
  isSteerable,
  onSelect,
}: Omit<Props, 'lines' | 'selected' | 'leftOut'> & { step: ToldStep }): ReactNode {
  const { datetime, host, link, finding_ids, record_refs, audit_ids } = step;
  const record_ref = record_refs[0]!;
  const from = steps.findIndex(({ id }) => id === link?.from);
  return (
    <div className="step-detail stack">
      <div className="row">
        <Button icon={Binary} onClick={() => inspectRecord(record_ref, { auditId: audit_ids[0], tab: 'bytes' })}>
          Bytes
        </Button>
        {datetime && (
          <Button icon={Clock} onClick={() => showAround(datetime, { host, record_ref })}>
            Timeline
          </Button>
        )}
        <ActButtons act={useActOf(record_ref)} />
        {isSteerable && <CutButton step={step} />}
      </div>
      <Facts>
        {[
          [
            'Follows from',
            from >= 0 && (
              <Link onClick={() => onSelect(link!.from)}>
                <EvidenceText>{`Step ${from + 1}: ${steps[from]!.summary}`}</EvidenceText>
              </Link>
            ),
          ],
          ['To confirm the link', link?.confirm_by && <EvidenceText>{link.confirm_by}</EvidenceText>],
          [
            'Findings',
            finding_ids.length > 0 &&
              finding_ids.map((id) => (
                <div key={id}>
                  <FindingLink id={id} />
                </div>
              )),
          ],
        ]}
      </Facts>
      <RecordLinks refs={[...new Set([...record_refs, ...(link?.record_refs ?? [])])]} auditId={audit_ids[0]} />
    </div>
  );
}

/** Each step says what happened and why it belongs. The selected one opens in place. */
export function Steps({ lines, selected, leftOut, ...props }: Props): ReactNode {
  const { steps, onSelect } = props;
  const list = useRef<HTMLOListElement>(null);
  const numbers = new Map(steps.map(({ id }, at) => [id, at + 1]));
  const [opened, setOpened] = useState<readonly string[]>([]);
  const lineOf = new Map(lines.flatMap((line) => line.step_ids.map((id) => [id, line] as const)));
  const isUnfolded = ({ step_ids }: StepLine): boolean =>
    opened.includes(step_ids[0]!) || step_ids.indexOf(selected ?? '') > 0;
  const shown =
    lines.length === 0
      ? steps
      : lines
          .flatMap((line) => (isUnfolded(line) ? line.step_ids : line.step_ids[0]!))
          .map((id) => steps[numbers.get(id)! - 1]!);
  function toggle(line: StepLine): void {
    const first = line.step_ids[0]!;
    setOpened(isUnfolded(line) ? opened.filter((id) => id !== first) : [...opened, first]);
    if (line.step_ids.indexOf(selected ?? '') > 0) onSelect(undefined);
  }
  useEffect(() => {
    const head = list.current!.querySelector<HTMLElement>('.step-head[aria-expanded=true]');
    head?.parentElement!.scrollIntoView({ block: 'nearest' });
    head?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.matches('.step-head')) head?.focus({ preventScroll: true });
  }, [selected]);
  function move(event: KeyboardEvent, from: number): void {
    const by = MOVES[event.key];
    if (by === undefined) return;
    event.preventDefault();
    onSelect(shown[Math.max(0, Math.min(shown.length - 1, from + by))]!.id);
  }
  return (
    <ol ref={list} className="steps" aria-label="Steps">
      {shown.map((step, at) => {
        const { id, datetime, until, host, summary, decoded, why, severity, link, basis } = step;
        const isOpen = id === selected;
        const line = lineOf.get(id);
        const isSpokenFor = line !== undefined && line.step_ids[0] !== id;
        return (
          <li key={id} className={isSpokenFor ? 'spoken-for' : undefined}>
            <button
              type="button"
              className="step-head"
              aria-expanded={isOpen}
              tabIndex={isOpen || at === 0 ? 0 : -1}
              onClick={() => onSelect(isOpen ? undefined : id)}
              onKeyDown={(event) => move(event, at)}
            >
              <span
                className={`step-number tone-${basis === 'examiner' ? 'accent' : (severity ?? 'neutral')}`}
                data-inferred={link?.strength === 'inferred' || undefined}
              >
                {numbers.get(id)}
              </span>
              <span className="step-when">
                <Time iso={datetime} />
                {until && until.slice(0, 19) !== datetime?.slice(0, 19) && (
                  <small className="muted">
                    to <Time iso={until} />
                  </small>
                )}
                <small className="muted clip">
                  <EvidenceText>{host}</EvidenceText>
                </small>
              </span>
              <span>
                <span className="step-summary">
                  <EvidenceText>{summary}</EvidenceText>
                </span>
                {decoded && (
                  <span className="step-summary">
                    <EvidenceText>{`Decoded, it reads: ${decoded}`}</EvidenceText>
                  </span>
                )}
                <small className="muted">
                  {severity && <SeverityBadge level={severity} />}{' '}
                  {link && `Linked to step ${numbers.get(link.from)}. `}
                  <EvidenceText>{why}</EvidenceText> <JumpMark host={host} time={datetime} />
                  {leftOut.has(id) && <Badge tone="warn">Left out by the review</Badge>}
                </small>
              </span>
            </button>
            {isOpen && <Detail {...props} step={step} />}
            {line?.also && !isSpokenFor && (
              <Link className="step-also" aria-expanded={isUnfolded(line)} onClick={() => toggle(line)}>
                {isUnfolded(line) ? <ChevronDown size={13} aria-hidden /> : <ChevronRight size={13} aria-hidden />}
                <EvidenceText>{line.also}</EvidenceText>
              </Link>
            )}
          </li>
        );
      })}
    </ol>
  );
}
