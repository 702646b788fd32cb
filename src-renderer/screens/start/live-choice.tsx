import { type ReactNode, useState } from 'react';
import type { LiveState } from '../../api';
import { Link } from '../../components/button';
import { Checkbox } from '../../components/inputs';
import { Callout } from '../../components/layout';
import { EvidenceText } from '../../components/text';
import { go } from '../../stores/navigation';
import { useWorkstation } from '../../stores/session';

/** The switch for live mode, which starts off for each case, and the notice that it shows while it is on. */
export function useLiveChoice(subject: keyof LiveState['notices']): [choice: ReactNode, notice: string | undefined] {
  const { key, notices } = useWorkstation().live;
  const [isOn, setIsOn] = useState(false);
  const choice = (
    <>
      <Checkbox checked={isOn} onChange={setIsOn}>
        Live mode: also consult a language model
      </Checkbox>
      {isOn && (
        <Callout tone="warn">
          <p>
            <EvidenceText>{notices[subject]}</EvidenceText> {key === null && 'There is no key for this address yet. '}
            <Link onClick={() => go('settings')}>Settings</Link>
          </p>
        </Callout>
      )}
    </>
  );
  return [choice, isOn ? notices[subject] : undefined];
}
