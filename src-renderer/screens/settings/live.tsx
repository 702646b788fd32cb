import { type ReactNode, useState } from 'react';
import { api, type CallInput, type LiveState } from '../../api';
import { Button } from '../../components/button';
import { Form } from '../../components/form';
import { Field, Section } from '../../components/layout';
import { attempt } from '../../stores/notices';
import { useSession, useWorkstation } from '../../stores/session';

const KEY_PLACES: Record<NonNullable<LiveState['key']>, string> = {
  'key-store': "A key is saved, sealed by the system's key store.",
  memory: 'This system has no protected key store, so the key is kept only until Probative closes.',
  environment: 'The key in ANTHROPIC_API_KEY will be used.',
};

async function save(change: CallInput<'saveLiveSettings'>): Promise<void> {
  useSession.setState({ state: await api.saveLiveSettings(change) });
}

export function LiveSettings(): ReactNode {
  const { live } = useWorkstation();
  const [model, setModel] = useState(live.model);
  const [baseUrl, setBaseUrl] = useState(live.base_url);
  const [key, setKey] = useState('');
  async function submit(): Promise<void> {
    await save({ model, base_url: baseUrl, api_key: key || undefined });
    setBaseUrl(useSession.getState().state!.live.base_url);
    setKey('');
  }
  const isChanged = model !== live.model || baseUrl !== live.base_url || key !== '';
  return (
    <Section title="Live mode">
      <p className="muted">A language model is consulted only for a new case in which you turn live mode on.</p>
      <Form onSubmit={submit}>
        <div className="field-grid">
          <Field label="Model">
            <input required value={model} maxLength={200} onChange={(event) => setModel(event.target.value)} />
          </Field>
          <Field label="Base URL" hint="Changing it forgets the key.">
            <input required value={baseUrl} maxLength={200} onChange={(event) => setBaseUrl(event.target.value)} />
          </Field>
          <Field label="API key" hint="Never shown again, nor put in a case.">
            <input type="password" autoComplete="off" value={key} onChange={(event) => setKey(event.target.value)} />
          </Field>
        </div>
        <div className="row">
          <Button type="submit" disabled={!isChanged}>
            Save
          </Button>
          <span className="muted">{live.key ? KEY_PLACES[live.key] : 'There is no key for this address.'}</span>
          <span className="push" />
          {live.key && live.key !== 'environment' && (
            <Button onClick={() => attempt(() => save({ api_key: null }))}>Forget the key</Button>
          )}
        </div>
      </Form>
    </Section>
  );
}
