import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { compare } from '../format';
import { usePlace } from '../stores/places';

export interface Sortable<Row> {
  title: string;
  /** Makes the column sortable. */
  sortKey?: (row: Row) => string | number;
}

interface Sorted<Row> {
  rows: readonly Row[];
  ariaSort: (column: Sortable<Row>) => 'ascending' | 'descending' | undefined;
  /** A column's title, as a button if it sorts. */
  heading: (column: Sortable<Row>) => ReactNode;
}

/** A table's rows in the order that the analyst chose, which is kept under the table's label. */
export function useSorted<Row>(label: string, columns: readonly Sortable<Row>[], given: readonly Row[]): Sorted<Row> {
  const [{ [label]: order }, changeOrders] = usePlace('orders');
  const sortKey = columns.find(({ title }) => title === order?.title)?.sortKey;
  const rows = useMemo(
    () => (sortKey && order ? [...given].sort((a, b) => order.sign * compare(sortKey(a), sortKey(b))) : given),
    [given, order, sortKey],
  );
  const signOf = ({ title }: Sortable<Row>): number => (order?.title === title ? order.sign : 0);
  return {
    rows,
    ariaSort: (column) => (signOf(column) === 0 ? undefined : signOf(column) > 0 ? 'ascending' : 'descending'),
    heading(column) {
      const [{ title }, sign] = [column, signOf(column)];
      const Arrow = sign > 0 ? ArrowUp : ArrowDown;
      if (!column.sortKey) return title;
      return (
        <button type="button" onClick={() => changeOrders({ [label]: { title, sign: -sign || 1 } })}>
          {title}
          {sign !== 0 && <Arrow size={12} aria-hidden />}
        </button>
      );
    },
  };
}
