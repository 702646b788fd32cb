import type { ReactNode } from 'react';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Form } from '../../components/form';
import { openDialog } from './view';

export function closeDialog(): void {
  openDialog(null);
}

interface Props {
  title: string;
  verb: string;
  /** The dialog closes once this has succeeded. */
  onSubmit: () => unknown;
  children: ReactNode;
}

export function FormDialog({ title, verb, onSubmit, children }: Props): ReactNode {
  return (
    <Dialog title={title} onClose={closeDialog}>
      <Form onSubmit={() => Promise.resolve().then(onSubmit).then(closeDialog)}>
        {children}
        <div className="actions">
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" type="submit">
            {verb}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
