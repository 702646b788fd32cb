import { Check, MessageSquare, Undo2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Review } from '../../api';
import { Button } from '../../components/button';
import { AuditLink } from '../../components/citation';
import { Callout, Section } from '../../components/layout';
import { ReviewersNotes } from '../../components/reviewers-notes';
import { EvidenceText, Time } from '../../components/text';
import { compare, counted, words } from '../../format';
import { useDraft } from '../../stores/drafts';
import type { ListedFinding } from '../../stores/findings';
import { attempt, notify } from '../../stores/notices';
import { changePlace } from '../../stores/places';
import { review, useCase, useReview, useWorkstation } from '../../stores/session';

type Decision = Review['findings'][number]['decision'];

export function DecisionMark({ decision }: { decision: Decision | undefined }): ReactNode {
  if (!decision || decision === 'undecided') return null;
  const Icon = decision === 'confirmed' ? Check : X;
  return <Icon size={14} strokeWidth={3} className="decision-mark" role="img" aria-label={words(decision)} />;
}

function lastDecision(notes: Review['reviewers_notes'], reviewer: string): Decision {
  const last = notes.filter(({ act, author }) => author === reviewer && act !== 'noted').at(-1)?.act;
  return last === 'confirmed' || last === 'rejected' ? last : 'undecided';
}

/** An examiner's decision and notes. The reviewed story follows them, and the machine's view stays as it was. */
export function FindingReview({ finding, alike }: { finding: ListedFinding; alike: string[] }): ReactNode {
  const { id, reviewed } = finding;
  const [isForAll, setIsForAll] = useState(false);
  const also = isForAll && alike.length > 0 ? alike : undefined;
  const { examiner: me } = useWorkstation().settings;
  const [note, setNote, discard] = useDraft(`note on ${id}`, '');
  const isReviewer = useCase().reviewer !== null;
  const reviewersNotes = useReview().reviewers_notes.filter(({ finding_id }) => finding_id === id);
  const held = isReviewer ? lastDecision(reviewersNotes, me) : (reviewed?.decision ?? 'undecided');
  const written = note.trim() || undefined;
  const log = (command: Parameters<typeof review>[0]): void => attempt(() => review(command).then(discard));
  function decide(decision: Decision): void {
    // A decision moves the finding to another row, and the selection goes with it.
    changePlace('findings', { finding: id });
    // Another examiner may agree with a decision, and the same one may give a further reason.
    const isRepeat =
      decision === held && (isReviewer || reviewed?.decisions.at(-1)?.examiner === me) && !written && !reviewed?.caveat;
    if (isRepeat && !also) notify(`You have already ${decision} this finding.`);
    else log({ action: 'decide_finding', finding_id: id, decision, note: written, also });
  }
  const history = [
    ...(reviewed?.decisions ?? []).map((one) => ({
      ...one,
      act: one.decision === 'undecided' ? 'Decision withdrawn' : words(one.decision),
    })),
    ...(reviewed?.notes ?? []).map((one) => ({ ...one, act: 'Noted' })),
  ].sort((a, b) => compare(a.time, b.time));
  return (
    <Section title="Examiner's review">
      {history.map(({ act, examiner, time, note: text, audit_id }) => (
        <div key={audit_id}>
          <small className="muted">
            <EvidenceText>{`${act} by ${examiner}`}</EvidenceText>, <Time iso={time} /> <AuditLink id={audit_id} />
          </small>
          <p>
            <EvidenceText>{text ?? ''}</EvidenceText>
          </p>
        </div>
      ))}
      {reviewed?.caveat && (
        <Callout tone="warn">
          <EvidenceText>{reviewed.caveat}</EvidenceText>
        </Callout>
      )}
      {isReviewer && history.length === 0 && <p className="muted">The examiner did not review it.</p>}
      <ReviewersNotes notes={reviewersNotes} />
      <textarea
        aria-label="Note"
        placeholder={
          isReviewer
            ? "Your note as reviewer. It changes nothing of the examiner's"
            : 'A note or a reason, for the audit log and the report'
        }
        rows={2}
        maxLength={20_000}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      {alike.length > 0 && (
        <label className="row for-all">
          <input type="checkbox" checked={isForAll} onChange={(event) => setIsForAll(event.target.checked)} />
          Decide the same for the {counted(alike.length, 'other finding')} that{' '}
          {alike.length > 1 ? 'differ' : 'differs'} only in host, time or numbers
        </label>
      )}
      <div className="row">
        <Button icon={Check} aria-pressed={held === 'confirmed'} onClick={() => decide('confirmed')}>
          Confirm
        </Button>
        <Button icon={X} aria-pressed={held === 'rejected'} onClick={() => decide('rejected')}>
          Reject
        </Button>
        <Button
          icon={MessageSquare}
          disabled={!written}
          onClick={() => log({ action: 'annotate_finding', finding_id: id, note })}
        >
          Add the note
        </Button>
        {held !== 'undecided' && (
          <Button variant="quiet" icon={Undo2} onClick={() => decide('undecided')}>
            Withdraw the decision
          </Button>
        )}
      </div>
    </Section>
  );
}
