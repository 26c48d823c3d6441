import type { ReactNode } from 'react';
import type { TableId } from '../../../io/tables/columns.ts';
import { linesOf, readClipboard } from '../../../io/tables/exchange.ts';
import { byGuide, headerStrength } from '../../../io/tables/layout.ts';
import { textOf } from '../../../io/tables/sheet.ts';
import { t } from '../../../i18n/words.ts';
import { current } from '../../app-state.ts';
import { openDialog } from '../../overlays/dialog.tsx';
import { lazyPart } from '../../loading/lazy-parts.tsx';
import type { Source } from './TableImportDialog.tsx';

const TableImportDialog = lazyPart(() => import('./TableImportDialog.tsx'), { isOverlay: true });

let serial = 0;

/** With pasted text, files, or nothing yet. `table` is the one that the player began from. */
export function openTableImport(source: Source, table?: TableId): void {
  const { planId, quest, variant } = current();
  const origin = { planId, table, questId: quest?.id, variantId: variant?.id };
  openDialog(<TableImportDialog key={++serial} initial={source} origin={origin} />);
}

/** A paste with a header, in the guide's layout or in CSV gets the preview. Plain cells go straight in. */
export function takesTable(table: TableId, text: string): boolean {
  const lines = linesOf(readClipboard(text));
  const isCsv =
    lines.every(({ cells }) => cells.length === 1) &&
    /([;,].*){3}/.test(textOf(lines.at(-1)?.cells[0] ?? '').slice(0, 200));
  if (lines.length < 2 || !(isCsv || headerStrength(lines) > 0 || (table === 'groups' && byGuide(lines))))
    return false;
  openTableImport(text, table);
  return true;
}

export function ImportButton({ table }: { table: TableId }): ReactNode {
  return (
    <button type="button" className="quiet" onClick={() => openTableImport(null, table)}>
      {t('table.import')}
    </button>
  );
}
