import { lazy } from 'react';
import { openDialog } from '../../common/dialog.tsx';

const TableImportDialog = lazy(() => import('./TableImportDialog.tsx'));

let serial = 0;

/** With pasted text, a file, or nothing yet. */
export function openTableImport(source: string | File | null): void {
  openDialog(<TableImportDialog key={++serial} initial={source} />);
}
