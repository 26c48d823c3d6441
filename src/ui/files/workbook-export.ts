import { writePlanWorkbook } from '../../io/tables/export/plan-workbook.ts';
import { withExportRemembered } from '../../io/tables/import/merge-sheets.ts';
import { readWorkbook } from '../../io/tables/workbook.ts';
import type { Current } from '../../state/current.ts';
import { isEmpty } from '../../planner/variants.ts';
import { newId } from '../../state/ids.ts';
import { library } from '../app-state.ts';
import { notifyRefusal } from '../messages/notices.tsx';
import { sentVariant } from '../wording/names.ts';
import { download } from './browser-files.ts';
import { fileOf } from './download.ts';
import { warnOfRedCells } from './files.ts';

/** With the calculation of the variant on screen, unless that is an empty Recommended. */
export async function saveWorkbook({ planId, plan, variant }: Current): Promise<void> {
  const shown = variant && !isEmpty(variant) ? sentVariant(variant) : null;
  const bytes = await writePlanWorkbook(plan, shown).catch(notifyRefusal);
  if (!bytes) return;
  const file = fileOf(plan.name, 'xlsx', new Uint8Array(bytes));
  download(file);
  warnOfRedCells();
  library.amend(
    planId,
    plan,
    withExportRemembered(plan, await readWorkbook(bytes), file.name.replace(/\.xlsx$/, ''), newId),
  );
}
