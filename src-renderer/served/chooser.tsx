import './chooser.css';
import { ArrowUp, File, Folder } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { api, type FolderListing } from '../api';
import { Button, IconButton } from '../components/button';
import { Dialog } from '../components/dialog';
import { Callout, Field } from '../components/layout';
import { EvidenceText } from '../components/text';
import { listFolder, type Question, useQuestion } from './bridge';

const ACTIONS = { folder: 'Choose this folder', file: 'Choose', 'new-file': 'Save' };

function Browser({ question: { request, answer } }: { question: Question }): ReactNode {
  const { kind, title, suggested } = request;
  const [listing, setListing] = useState<FolderListing>();
  const [problem, setProblem] = useState<string>();
  const [name, setName] = useState(kind === 'new-file' ? (suggested ?? '') : '');

  async function show(path: string | undefined): Promise<void> {
    const reply = await listFolder(path);
    setProblem(reply.ok ? undefined : reply.message);
    if (reply.ok) setListing(reply.value);
  }
  useEffect(() => {
    // A new file can go only under the cases folder, so that is where its chooser starts.
    const start = kind === 'new-file' ? api.getState().then(({ settings }) => settings.cases_folder.path) : undefined;
    void Promise.resolve(start).then(show, () => show(undefined));
  }, [kind]);

  const folder = listing?.path ?? '';
  const inner = folder === '' || name.startsWith('/') ? name : `${folder}/${name}`;
  const chosen = name !== '' ? inner : kind === 'folder' ? folder : '';
  const entries = listing?.entries ?? [];
  function enter(path: string | null): void {
    if (kind !== 'new-file') setName('');
    void show(path ?? undefined);
  }
  return (
    <Dialog title={title} onClose={() => answer(undefined)}>
      <div className="row">
        <IconButton icon={ArrowUp} label="Go up" disabled={folder === ''} onClick={() => enter(listing!.parent)} />
        <span className="chooser-place">
          {folder === '' ? 'Folders named when the server started' : <EvidenceText mono>{folder}</EvidenceText>}
        </span>
        {folder !== '' && !listing?.is_writable && <small className="muted">Read-only</small>}
      </div>
      <ul className="chooser" aria-label="Files and folders">
        {entries.map((entry) => (
          <li key={entry.path}>
            <button
              type="button"
              disabled={entry.kind === 'file' && kind !== 'file'}
              aria-current={entry.name === name}
              onClick={() => (entry.kind === 'folder' ? enter(entry.path) : setName(entry.name))}
              onDoubleClick={() => entry.kind === 'file' && answer(entry.path)}
            >
              {entry.kind === 'folder' ? <Folder size={14} aria-hidden /> : <File size={14} aria-hidden />}
              <EvidenceText>{entry.name}</EvidenceText>
            </button>
          </li>
        ))}
        {listing?.total === 0 && <li className="muted">This folder is empty.</li>}
        {listing && listing.total > entries.length && (
          <li className="muted">And {listing.total - entries.length} more. Type the name below.</li>
        )}
      </ul>
      {problem && (
        <Callout tone="bad">
          <EvidenceText>{problem}</EvidenceText>
        </Callout>
      )}
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          answer(chosen);
        }}
      >
        <Field label="Name or path on the server">
          <input autoFocus value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
        <div className="actions">
          <Button onClick={() => answer(undefined)}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={chosen === ''}>
            {ACTIONS[kind]}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** Stands in for the native file dialogs in a browser. It shows only the folders that the server was given. */
export function Chooser(): ReactNode {
  const question = useQuestion((state) => state.question);
  return question && <Browser question={question} />;
}
