import type { TableId } from '../../core/plan.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import { csvItems } from '../files/download.ts';
import { withModule } from '../loading/lazy-parts.tsx';
import { notifyRefusal } from '../messages/notices.tsx';
import type { MenuItem } from '../overlays/menu.tsx';

/** The CSV of a table that can be imported again. */
export function tableCsvItems(name: string, table: TableId, computed?: () => Cell[][]): MenuItem[] {
  return csvItems(name, (save) =>
    withModule(
      () => import('./table-export.ts'),
      ({ shownTable }) => save(shownTable(table, computed?.())),
    ).catch(notifyRefusal),
  );
}
