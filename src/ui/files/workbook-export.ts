import { writePlanWorkbook } from '../../io/tables/export/plan-workbook.ts';
import type { Current } from '../../state/current.ts';
import { isEmpty } from '../../planner/variants.ts';
import { notifyRefusal } from '../messages/notices.tsx';
import { sentVariant } from '../wording/names.ts';
import { downloadFile } from './download.ts';
import { warnOfRedCells } from './files.ts';

/** With the calculation of the variant on screen, unless that is an empty Recommended. */
export async function saveWorkbook({ plan, variant }: Current): Promise<void> {
  const shown = variant && !isEmpty(variant) ? sentVariant(variant) : null;
  await writePlanWorkbook(plan, shown).then(
    (bytes) => downloadFile(plan.name, 'xlsx', new Uint8Array(bytes)),
    notifyRefusal,
  );
  warnOfRedCells();
}
