import { CircleMinus, CirclePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../components/button';
import { titleOf } from './query';
import { addFilter } from './view';

/** Include or exclude one value of a field. */
export function FilterButtons(props: {
  field: string;
  value: string;
  tabIndex?: number;
  children?: ReactNode;
}): ReactNode {
  const { field, value, tabIndex, children } = props;
  return (
    <span className="filter-buttons" onClick={(event) => event.stopPropagation()}>
      <IconButton
        icon={CirclePlus}
        label={`Include this ${titleOf(field)}`}
        tabIndex={tabIndex}
        onClick={() => addFilter({ field, is: 'equal', value })}
      />
      <IconButton
        icon={CircleMinus}
        label={`Exclude this ${titleOf(field)}`}
        tabIndex={tabIndex}
        onClick={() => addFilter({ field, is: 'not_equal', value })}
      />
      {children}
    </span>
  );
}
