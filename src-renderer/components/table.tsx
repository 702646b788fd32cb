import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { type Sortable, useSorted } from './sorting';

export interface Column<Row> extends Sortable<Row> {
  /** A CSS grid track, such as `90px`. Without one, the column shares what is left. */
  width?: string;
  numeric?: boolean;
  cell: (row: Row) => ReactNode;
}

interface TableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  keyOf: (row: Row) => string;
  selected?: string | null;
  /** Called on a click, and as the arrow keys move. */
  onSelect?: (row: Row) => void;
  rowHeight?: number;
}

const HEAD_HEIGHT = 28;
const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 15,
  PageUp: -15,
  End: Infinity,
  Home: -Infinity,
};

/** Rows that are all in memory, of which only those in view are drawn. It fills its parent and scrolls. */
export function Table<Row>(props: TableProps<Row>): ReactNode {
  const { label, columns, rows: given, keyOf, selected, onSelect, rowHeight = 26 } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const { rows, ariaSort, heading } = useSorted(label, columns, given);
  // eslint-disable-next-line react-hooks/incompatible-library -- the build runs no React Compiler
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    paddingStart: HEAD_HEIGHT,
    scrollPaddingStart: HEAD_HEIGHT,
    overscan: 12,
  });
  const current = selected ? rows.findIndex((row) => keyOf(row) === selected) : -1;
  useEffect(() => {
    if (current >= 0) virtualizer.scrollToIndex(current);
  }, [current, virtualizer]);

  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined || !onSelect || rows.length === 0) return;
    event.preventDefault();
    onSelect(rows[Math.max(0, Math.min(rows.length - 1, current + step))]!);
  }

  const items = virtualizer.getVirtualItems();
  const gridTemplateColumns = columns.map(({ width }) => width ?? 'minmax(120px, 1fr)').join(' ');
  return (
    <div
      ref={scroller}
      className="table"
      role="grid"
      aria-label={label}
      aria-rowcount={rows.length + 1}
      aria-activedescendant={items.some(({ index }) => index === current) ? `${id}-${current}` : undefined}
      tabIndex={0}
      onKeyDown={move}
    >
      <div role="rowgroup" style={{ height: virtualizer.getTotalSize() }}>
        <div role="row" aria-rowindex={1} className="table-head" style={{ gridTemplateColumns, height: HEAD_HEIGHT }}>
          {columns.map((column) => (
            <div
              key={column.title}
              role="columnheader"
              className={column.numeric ? 'numeric' : undefined}
              aria-sort={ariaSort(column)}
            >
              {heading(column)}
            </div>
          ))}
        </div>
        {items.map(({ index, start }) => (
          <div
            key={keyOf(rows[index]!)}
            id={`${id}-${index}`}
            role="row"
            aria-rowindex={index + 2}
            aria-selected={onSelect && index === current}
            className="table-row"
            style={{ gridTemplateColumns, height: rowHeight, top: start }}
            onClick={() => onSelect?.(rows[index]!)}
          >
            {columns.map(({ title, numeric, cell }) => (
              <div key={title} role="gridcell" className={numeric ? 'numeric' : undefined}>
                {cell(rows[index]!)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
