import type { ReactNode } from 'react';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import { EvidenceText } from '../components/text';
import { attempt } from '../stores/notices';
import { openCase, useSession } from '../stores/session';

const close = (): void => useSession.setState({ obstacle: null });

/** Why a case would not open, and the way on. */
export function ObstacleDialog(): ReactNode {
  const obstacle = useSession((session) => session.obstacle);
  if (!obstacle) return null;
  const { place, error } = obstacle;
  return (
    <Dialog title={error.kind === 'locked' ? 'The case is in use' : 'The case could not be opened'} onClose={close}>
      <p>
        <EvidenceText>{error.message}</EvidenceText>
      </p>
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
