import { CircleAlert, Inbox, LoaderCircle, type LucideIcon } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { asCallError, type CallError, type Loaded } from '../api';
import { attempt } from '../stores/notices';
import { locateEvidence, rebuildStore, useSession } from '../stores/session';
import { Button } from './button';
import { EvidenceText } from './text';

export function Empty(props: { title: string; icon?: LucideIcon; children?: ReactNode }): ReactNode {
  const { title, icon: Icon = Inbox, children } = props;
  return (
    <div className="state">
      <Icon size={22} aria-hidden />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Loading({ label = 'Loading…' }: { label?: string }): ReactNode {
  return (
    <div className="state loading" role="status">
      <LoaderCircle size={20} className="spin" aria-hidden />
      {label}
    </div>
  );
}

/** The way on for a case that lacks its evidence or its store: first find the one, then rebuild the other. */
export function WayOn({ onDone }: { onDone?: () => void }): ReactNode {
  const away = useSession((session) => session.case?.evidence.find(({ is_present }) => !is_present));
  const isBusy = useSession((session) => session.job !== null);
  const step = (label: string, action: () => Promise<void>): ReactNode => (
    <Button disabled={isBusy} onClick={() => attempt(() => action().then(onDone))}>
      {label}
    </Button>
  );
  if (!away) return step('Rebuild the store', rebuildStore);
  return (
    <span className="row">
      {step('Locate the evidence folder…', () => locateEvidence(away.batch, 'evidence-folder'))}
      {step('Locate the evidence file…', () => locateEvidence(away.batch, 'evidence-file'))}
    </span>
  );
}

export function ErrorState({ error, onRetry }: { error: CallError; onRetry?: () => void }): ReactNode {
  const hasWayOn = error.kind === 'no-store' || error.kind === 'no-evidence';
  return (
    <div className="state" role="alert">
      <CircleAlert size={22} className={hasWayOn ? '' : 'text-bad'} aria-hidden />
      <p>
        <EvidenceText>{error.message}</EvidenceText>
      </p>
      {hasWayOn ? <WayOn onDone={onRetry} /> : onRetry && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}

/** Shows a call's answer, or else that it is loading or why it failed. */
export function Answer<T>({ of, children }: { of: Loaded<T>; children: (value: T) => ReactNode }): ReactNode {
  if (of.error) return <ErrorState error={of.error} onRetry={of.reload} />;
  return of.value === undefined ? <Loading /> : children(of.value);
}

/** A fault in drawing one part leaves the rest of the window working. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: CallError }> {
  override state: { error?: CallError } = {};

  static getDerivedStateFromError(error: unknown): { error: CallError } {
    return { error: asCallError(error) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? (
      <ErrorState error={error} onRetry={() => this.setState({ error: undefined })} />
    ) : (
      this.props.children
    );
  }
}
