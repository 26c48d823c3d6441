import type { ReactNode } from 'react';
import { useWidth } from '../layout/use-width.ts';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { Grid } from './Grid.tsx';
import type RowListType from './RowList.tsx';
import type { GridProps, GridRow } from './types.ts';

const RowList = lazyPart(() => import('./RowList.tsx')) as typeof RowListType;

/** A spreadsheet where there is room for one. On a phone, a list whose rows open as forms. */
export function Table<Row extends GridRow>(props: GridProps<Row>): ReactNode {
  const width = useWidth();
  return width === 'phone' || (props.isTall && width === 'half') ? (
    <RowList {...props} />
  ) : (
    <Grid {...props} />
  );
}
