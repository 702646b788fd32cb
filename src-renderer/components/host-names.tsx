import { Fragment, type ReactNode, useState } from 'react';
import { counted } from '../format';
import { show } from '../stores/navigation';
import { Link } from './button';
import { EvidenceText } from './text';

const MOST_NAMED = 3;

/** A line's hosts where there is room for few. */
export function hostsInBrief(hosts: readonly string[]): string {
  return hosts.length > MOST_NAMED ? counted(hosts.length, 'host') : hosts.join(', ');
}

/** The hosts that a line only counts, on request. Each leads to the Hosts screen. */
export function WhichHosts({ hosts }: { hosts: readonly string[] }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  if (hosts.length < 2) return null;
  return (
    <small className="which-hosts">
      <Link aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        {isOpen ? 'Hide the hosts' : 'Which hosts'}
      </Link>
      {isOpen && (
        <span>
          {hosts.map((host, at) => (
            <Fragment key={host}>
              {at > 0 && ', '}
              <Link onClick={() => show('hosts', { host })}>
                <EvidenceText>{host}</EvidenceText>
              </Link>
            </Fragment>
          ))}
        </span>
      )}
    </small>
  );
}
