/** Exports of rows, each of which asks for a place and then says what it wrote. */
import { api, type CallInput, type CallOutput } from '../api';
import { counted } from '../format';
import { attempt, notify } from './notices';

function announce(done: CallOutput<'exportTable'>): void {
  if (done) notify(`Wrote ${counted(done.rows, 'row')} to ${done.file}${done.note ? `. ${done.note}` : ''}`);
}

export function exportTable(request: CallInput<'exportTable'>): void {
  attempt(() => api.exportTable(request).then(announce));
}

export function exportToolRows(request: CallInput<'exportToolRows'>): void {
  attempt(() => api.exportToolRows(request).then(announce));
}
