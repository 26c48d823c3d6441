import type { ReactNode } from 'react';
import type { TableId } from '../../../core/plan.ts';
import { t } from '../../../i18n/words.ts';
import { current } from '../../app-state.ts';
import { notifyRefusal } from '../../messages/notices.tsx';
import { openDialog } from '../../overlays/dialog.tsx';
import { lazyPart, withModule } from '../../loading/lazy-parts.tsx';
import type { Source } from './TableImportDialog.tsx';

const TableImportDialog = lazyPart(() => import('./TableImportDialog.tsx'), { isOverlay: true });

let serial = 0;

/** With pasted text, files, or nothing yet. `table` is the one that the player began from. */
export function openTableImport(source: Source, table?: TableId): void {
  const { planId, quest, variant } = current();
  const origin = { planId, table, questId: quest?.id, variantId: variant?.id };
  openDialog(<TableImportDialog key={++serial} initial={source} origin={origin} />);
}

const loadDetector = () => import('../../../io/tables/pasted-table.ts');
let detector: Awaited<ReturnType<typeof loadDetector>> | undefined;
// Fetched ahead, so that a paste is placed before the next key.
void loadDetector().then(
  (loaded) => (detector = loaded),
  () => {},
);

/** A pasted table gets the preview. Plain cells go straight in. */
export function takesTable(table: TableId, text: string, answer: (isTaken: boolean) => void): void {
  const decide = ({ isTable }: NonNullable<typeof detector>): void => {
    try {
      const isTaken = isTable(text, table);
      if (isTaken) openTableImport(text, table);
      answer(isTaken);
    } catch (error) {
      notifyRefusal(error);
    }
  };
  if (detector) decide(detector);
  else void withModule(loadDetector, decide);
}

export function ImportButton({ table }: { table: TableId }): ReactNode {
  return (
    <button type="button" className="quiet" onClick={() => openTableImport(null, table)}>
      {t('table.import')}
    </button>
  );
}
