import type { ReactNode } from 'react';
import { useWidth } from '../layout/use-width.ts';
import { Grid } from './Grid.tsx';
import { RowList } from './RowList.tsx';
import type { GridProps, GridRow } from './types.ts';

/** A spreadsheet where there is room for one. On a phone, a list whose rows open as forms. */
export function Table<Row extends GridRow>(props: GridProps<Row>): ReactNode {
  return useWidth() === 'phone' ? <RowList {...props} /> : <Grid {...props} />;
}
