import type { KeyboardEvent } from 'react';
import type { TimelineRow } from '../../api';
import { inspectRecord } from '../../stores/inspector';
import { showAround } from '../../stores/navigation';
import { attempt, notify } from '../../stores/notices';
import { type FieldFilter, isOwnColumn } from './query';
import { chosenRecords, clearSelection, currentRow, moveCursor, selectRange, toggleSelected, useRows } from './rows';
import { addFilter, countBy, type DialogName, openDialog, undoFilter, useView } from './view';

export function cellValue(row: TimelineRow, column: string): string {
  if (isOwnColumn(column)) return row[column];
  return row.values?.[useRows.getState().query?.columns.indexOf(column) ?? -1] ?? '';
}

interface Shortcut {
  keys: string[];
  does: string;
  run: () => void;
}

function onRow(action: (row: TimelineRow) => void): () => void {
  return () => {
    const row = currentRow();
    if (row) action(row);
  };
}

function onCell(action: (field: string, value: string) => void): () => void {
  return onRow((row) => {
    const { column } = useRows.getState();
    if (column === null) notify('Move to a column with the left and right arrows first.');
    else action(column, cellValue(row, column));
  });
}

const onChosen = (dialog: DialogName) => (): void => openDialog(chosenRecords().length > 0 ? dialog : null);
const filterBy = (is: FieldFilter['is']): (() => void) => onCell((field, value) => addFilter({ field, is, value }));

export const SHORTCUTS: Shortcut[] = [
  {
    keys: ['Enter'],
    does: 'Show or hide the details',
    run: () => useView.setState(({ pane }) => ({ pane: pane === 'record' ? null : 'record' })),
  },
  { keys: ['Space'], does: 'Select the record, or let it go', run: onRow((row) => toggleSelected(row.record_ref)) },
  {
    keys: ['Ctrl+A'],
    does: 'Select every row',
    run: () => attempt(() => selectRange(0, useRows.getState().total - 1)),
  },
  { keys: ['I', '+'], does: "Include the cell's value", run: filterBy('equal') },
  { keys: ['X', '-'], does: "Exclude the cell's value", run: filterBy('not_equal') },
  { keys: ['C'], does: "Count by the cell's column", run: onCell(countBy) },
  { keys: ['A'], does: 'Five minutes around this', run: onRow((row) => showAround(row.datetime, row)) },
  { keys: ['B'], does: 'Show the bytes', run: onRow((row) => inspectRecord(row.record_ref, { tab: 'bytes' })) },
  { keys: ['T'], does: 'Tag', run: onChosen('tag') },
  { keys: ['N'], does: 'Add a note', run: onRow(() => openDialog('note')) },
  { keys: ['M'], does: 'Make a finding', run: onChosen('finding') },
  { keys: ['F'], does: 'Add a filter', run: () => openDialog('filter') },
  { keys: ['P'], does: 'Set the period', run: () => openDialog('period') },
  { keys: ['G'], does: 'Go to a time', run: () => openDialog('go') },
  { keys: ['V'], does: 'Saved views', run: () => openDialog('views') },
  { keys: ['U', 'Backspace'], does: 'Undo the last change of filter', run: undoFilter },
  { keys: ['/'], does: 'Search', run: () => document.querySelector<HTMLInputElement>('.timeline-search')?.select() },
  { keys: ['?'], does: 'This list', run: () => openDialog('keys') },
];

/** With Shift, the rows from the anchor to the cursor become the selection. */
export function moveTo(row: number, extend: boolean): void {
  moveCursor(row);
  const { anchor, cursor } = useRows.getState();
  if (extend) attempt(() => selectRange(anchor, cursor!));
  else useRows.setState({ anchor: cursor! });
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const { cursor, top, fitting, total, column, selected } = useRows.getState();
  const rowSteps = { ArrowDown: 1, ArrowUp: -1, PageDown: fitting, PageUp: -fitting, End: total, Home: -total };
  const rowStep = new Map(Object.entries(rowSteps)).get(event.key);
  if (rowStep !== undefined) {
    return () => moveTo(cursor === null && Math.abs(rowStep) === 1 ? top : (cursor ?? top) + rowStep, event.shiftKey);
  }
  if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') {
    const { columns } = useView.getState();
    const next = columns.indexOf(column ?? '') + (event.key === 'ArrowLeft' ? -1 : 1);
    return () => useRows.setState({ column: columns[Math.min(next, columns.length - 1)] ?? null });
  }
  if (event.key === 'Escape' && selected.size > 0) return clearSelection;
  const key = event.key === ' ' ? 'Space' : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  return SHORTCUTS.find(({ keys }) => keys.includes(event.ctrlKey || event.metaKey ? `Ctrl+${key}` : key))?.run;
}

export function onGridKey(event: KeyboardEvent): void {
  const action = event.altKey || event.target !== event.currentTarget ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}
