import { Scale } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api';
import { Button } from '../../components/button';
import { Form } from '../../components/form';
import { Field } from '../../components/layout';
import { showCase } from '../../stores/session';
import { useLiveChoice } from './live-choice';

const DEFAULT_NAME = 'Incident text';

export function IncidentText(): ReactNode {
  const [text, setText] = useState('');
  const [name, setName] = useState('');
  const [liveChoice, live_notice] = useLiveChoice('text');
  return (
    <Form onSubmit={async () => showCase(await api.analyze({ text, name: name.trim() || DEFAULT_NAME, live_notice }))}>
      <Field label="A ticket, an alert or a few log lines, in English">
        <textarea rows={9} value={text} onChange={(event) => setText(event.target.value)} />
      </Field>
      <Field label="Name for this case">
        <input
          value={name}
          maxLength={200}
          placeholder={DEFAULT_NAME}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      {liveChoice}
      <div>
        <Button type="submit" variant="primary" icon={Scale} disabled={text.trim() === ''}>
          Put it to the panel
        </Button>
      </div>
    </Form>
  );
}
