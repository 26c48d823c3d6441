import { current } from '../../app-state.ts';
import { openDialog } from '../../common/dialog.tsx';
import { lazyPart } from '../../common/lazy-parts.tsx';

const TableImportDialog = lazyPart(() => import('./TableImportDialog.tsx'), { isOverlay: true });

let serial = 0;

/** With pasted text, a file, or nothing yet. */
export function openTableImport(source: string | File | null): void {
  const { planId, quest } = current();
  openDialog(<TableImportDialog key={++serial} initial={source} planId={planId} questId={quest?.id} />);
}
