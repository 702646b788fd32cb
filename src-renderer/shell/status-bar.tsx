import { LoaderCircle, ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api';
import { Link } from '../components/button';
import { describeJob } from '../components/job';
import { EvidenceText } from '../components/text';
import { go } from '../stores/navigation';
import { attempt } from '../stores/notices';
import { useSession, useWorkstation } from '../stores/session';

export function StatusBar(): ReactNode {
  const { settings, warnings } = useWorkstation();
  const job = useSession((session) => session.job);
  const view = useSession((session) => session.case);
  return (
    <footer className="status-bar">
      {job ? (
        <span className="row">
          <LoaderCircle size={12} className="spin" aria-hidden />
          <EvidenceText>{`${job.title}: ${describeJob(job).phase}`}</EvidenceText>
          <Link onClick={() => attempt(api.cancelJob)}>Cancel</Link>
        </span>
      ) : (
        <span className="clip">{view && <EvidenceText>{view.place.path}</EvidenceText>}</span>
      )}
      <span className="push" />
      {view?.evidence.some(({ is_present }) => !is_present) && (
        <Link className="warning" onClick={() => go('evidence')}>
          Evidence not found
        </Link>
      )}
      {warnings.length > 0 && (
        <Link className="warning" title={warnings.join('\n')} onClick={() => go('start')}>
          <ShieldAlert size={12} aria-hidden /> Not fully protected
        </Link>
      )}
      <Link onClick={() => go('settings')}>Times in {settings.display_zone}</Link>
      <Link onClick={() => go('settings')}>Examiner: {settings.examiner}</Link>
    </footer>
  );
}
