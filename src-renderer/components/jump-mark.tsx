import type { ReactNode } from 'react';
import { useCase } from '../stores/session';
import { Badge } from './badge';

/** Marks a time that a host's clock passed twice. */
export function JumpMark({ host, time }: { host: string; time: string | null }): ReactNode {
  const jumps = useCase().report.hosts.find(({ name }) => name === host)?.clock.jumps ?? [];
  const back = jumps.filter(({ direction }) => direction === 'back');
  return (
    time !== null && back.some(({ from, to }) => from <= time && time <= to) && <Badge tone="warn">Clock jumped</Badge>
  );
}
