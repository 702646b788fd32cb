import type { ReactNode } from 'react';
import { type FailureKind, type Place, useCall } from '../api';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import { Answer } from '../components/states';
import { EvidenceText } from '../components/text';
import { VerificationResult } from '../components/verification';
import { attempt } from '../stores/notices';
import { openCase, useSession } from '../stores/session';

const TITLES: Partial<Record<FailureKind, string>> = { locked: 'The case is in use', damaged: 'The case is damaged' };

const close = (): void => useSession.setState({ obstacle: null });

function Faults({ place }: { place: Place }): ReactNode {
  return (
    <>
      <Answer of={useCall('verify', { case: place.handle })}>
        {(result) => <VerificationResult result={result} />}
      </Answer>
      <p>
        It was left as it is. Open a sound copy or its signed bundle, or investigate the evidence again into a new case.
      </p>
    </>
  );
}

/** Why a case would not open, and the way on. */
export function ObstacleDialog(): ReactNode {
  const obstacle = useSession((session) => session.obstacle);
  if (!obstacle) return null;
  const { place, error } = obstacle;
  return (
    <Dialog title={TITLES[error.kind] ?? 'The case could not be opened'} onClose={close}>
      <p>
        <EvidenceText>{error.message}</EvidenceText>
      </p>
      {error.kind === 'damaged' && <Faults place={place} />}
      <div className="actions">
        <Button onClick={close}>Close</Button>
        <Button onClick={() => attempt(() => openCase(place))}>Try again</Button>
        {error.kind === 'locked' && (
          <Button variant="primary" onClick={() => attempt(() => openCase(place, true))}>
            Open read-only
          </Button>
        )}
      </div>
    </Dialog>
  );
}
