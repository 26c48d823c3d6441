import type { Plan, TableId, Variant } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { language } from '../../../i18n/language.ts';
import { checkBytes, LIMITS } from '../../limits.ts';
import { InputError } from '../../problem.ts';
import { calculationSheet } from '../calculation-sheet.ts';
import { TABLES } from '../columns.ts';
import { TOO_MANY_CELLS } from '../sheet.ts';
import { unpack } from '../workbook-sheet.ts';
import { writeWorkbook, type WrittenSheet } from '../workbook-writer.ts';
import { tableRows } from './tables.ts';

/** In the order of the app's own sheets. */
const ORDER: readonly TableId[] = [
  'groups',
  'variants',
  'quests',
  'spells',
  'hero',
  'items',
  'abilities',
  'advisors',
  'bestiary',
  'rules',
];

/** Every table of the plan, and then the calculation of the variant that is shown. */
export async function writePlanWorkbook(plan: Plan, shown: Variant | null | undefined): Promise<Uint8Array> {
  const tables = ORDER.map((table): WrittenSheet => ({
    name: t(`list.${table}`),
    rows: tableRows(table, plan),
    headers: TABLES[table].isSingle ? [] : [0],
  }));
  // A workbook that could not be imported again would be no use as a copy.
  const cells = tables.reduce((sum, { rows }) => sum + rows.length * rows[0]!.length, 0);
  if (cells > LIMITS.workbookCells) throw new InputError(TOO_MANY_CELLS);
  const bytes = await writeWorkbook([
    ...tables,
    ...(shown ? [calculationSheet(plan, shown, language())] : []),
  ]);
  checkBytes(bytes.length);
  unpack(bytes, () => true);
  return bytes;
}
