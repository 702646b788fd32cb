import * as Radix from '@radix-ui/react-dialog';
import { type ReactNode, useState } from 'react';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Leaves out the heading and the padding, as the command palette does. */
  bare?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, bare = false, children }: DialogProps): ReactNode {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* Radix's own overlay injects a style sheet, which the page's policy forbids. */}
        <div className="backdrop">
          <Radix.Content
            className={bare ? 'dialog bare' : 'dialog'}
            aria-describedby={undefined}
            onCloseAutoFocus={() => opener?.focus()}
          >
            <Radix.Title className={bare ? 'unseen' : ''}>{title}</Radix.Title>
            {children}
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}
