import { create } from 'zustand';
import type { TimelineFilter } from '../../api';
import { type TimelineRequest, useNavigation } from '../../stores/navigation';
import { useSession } from '../../stores/session';
import type { FieldFilter } from './query';
import { currentRow } from './rows';

const MAX_UNDO = 50;
export const DEFAULT_COLUMNS = ['artifact', 'EventID', 'timestamp_desc', 'message'];

/** Which rows are asked for. */
interface Question {
  filter: TimelineFilter;
  /** Only the records with this tag; with the empty text, those with any tag or note. */
  tag: string | null;
}

export type DialogName =
  'filter' | 'period' | 'go' | 'columns' | 'views' | 'tag' | 'note' | 'finding' | 'export' | 'keys';

interface View extends Question {
  /** Earlier questions, latest last. */
  undo: Question[];
  /** Where to open, when another screen has sent the analyst here. */
  focus: TimelineRequest['focus'];
  columns: string[];
  widths: ReadonlyMap<string, number>;
  newestFirst: boolean;
  pane: 'record' | 'counts' | null;
  countField: string;
  dialog: DialogName | null;
}

/** It outlives the screen, so the analyst comes back to the same rows. */
export const useView = create<View>(() => ({
  filter: {},
  tag: null,
  undo: [],
  focus: undefined,
  columns: DEFAULT_COLUMNS,
  widths: new Map(),
  newestFirst: false,
  pane: null,
  countField: 'artifact',
  dialog: null,
}));

export function ask(question: Partial<Question>, focus?: View['focus']): void {
  useView.setState(({ filter, tag, undo }) => ({
    ...question,
    focus,
    undo: [...undo, { filter, tag }].slice(-MAX_UNDO),
  }));
}

export function narrow(change: TimelineFilter, focus?: View['focus']): void {
  ask({ filter: { ...useView.getState().filter, ...change } }, focus);
}

export function undoFilter(): void {
  useView.setState(({ undo }) => ({ ...undo.at(-1), focus: undefined, undo: undo.slice(0, -1) }));
}

/** It replaces any other test of the same field for the same value, which it would repeat or contradict. */
export function addFilter(added: FieldFilter): void {
  const { filters = [] } = useView.getState().filter;
  const others = filters.filter(({ field, value }) => field !== added.field || value !== added.value);
  // Whoever excludes noise is reading on, and wants to keep their place even though its row goes.
  narrow({ filters: [...others, added] }, added.is.startsWith('not') ? currentRow() : undefined);
}

/** A new column goes before the message, which takes whatever width is left. */
export function toggleColumn(name: string): void {
  useView.setState(({ columns }) => {
    if (columns.includes(name)) return { columns: columns.filter((column) => column !== name) };
    const at = columns.at(-1) === 'message' ? columns.length - 1 : columns.length;
    return { columns: [...columns.slice(0, at), name, ...columns.slice(at)] };
  });
}

export function countBy(countField: string): void {
  useView.setState({ pane: 'counts', countField });
}

export function openDialog(dialog: DialogName | null): void {
  useView.setState({ dialog });
}

useNavigation.subscribe(({ timeline }, before) => {
  if (timeline && timeline !== before.timeline) ask({ filter: timeline.filter, tag: null }, timeline.focus);
});

useSession.subscribe(({ opening, case: opened }, before) => {
  if (opening === before.opening) return;
  const hasSeveralHosts = (opened?.report.hosts.length ?? 0) > 1;
  useView.setState({
    ...useView.getInitialState(),
    columns: [...(hasSeveralHosts ? ['host'] : []), ...DEFAULT_COLUMNS],
  });
});
