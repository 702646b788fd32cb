import { type ReactNode, useState } from 'react';
import { type PasswordQuestion, usePasswordQuestion } from '../api';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import { Form } from '../components/form';
import { Field } from '../components/layout';
import { EvidenceText } from '../components/text';

function Prompt({ message, answer }: PasswordQuestion): ReactNode {
  const [password, setPassword] = useState('');
  return (
    <Dialog title="A protected archive" onClose={() => answer(undefined)}>
      <Form onSubmit={() => Promise.resolve(answer(password))}>
        <p>
          <EvidenceText>{message}</EvidenceText>
        </p>
        <Field label="The archive's password" hint="It is kept in memory until Probative closes, and never stored.">
          <input
            type="password"
            required
            autoComplete="off"
            maxLength={1024}
            value={password}
            onChange={(event) => setPassword(event.target.value)}
          />
        </Field>
        <div className="actions">
          <Button onClick={() => answer(null)}>Go on without it</Button>
          <Button onClick={() => answer(undefined)}>Cancel</Button>
          <Button type="submit" variant="primary">
            Open the archive
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function PasswordDialog(): ReactNode {
  const question = usePasswordQuestion((state) => state.question);
  return question && <Prompt {...question} />;
}
