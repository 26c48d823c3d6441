// A table of the open plan, as its CSV holds it. This loads when it is asked for.
import type { TableId } from '../../core/plan.ts';
import { checkTextBytes } from '../../io/limits.ts';
import { writeCsv } from '../../io/tables/exchange.ts';
import { labelOf } from '../../io/tables/columns.ts';
import { type TableRows, tableRows } from '../../io/tables/export/tables.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import { FURTHER } from '../../io/tables/texts.ts';
import { comparisonTable } from '../fight/comparison-table.ts';
import { current } from '../app-state.ts';
import { sentVariant } from '../wording/names.ts';

/** `given` has a header and a row for each of the table's things. The reader leaves those columns out. */
export function shownTable(table: TableId, given: readonly Cell[][] = []): TableRows {
  const { plan, quest, variant, columns } = current();
  const computed = table === 'variants' ? comparisonTable(plan, columns) : given;
  const shown = { ...plan, variants: columns.map(sentVariant) };
  const [header, ...rows] = tableRows(table, table === 'variants' ? shown : plan, { quest, variant });
  const name = header!.indexOf(labelOf(table, 'name'));
  let next = 1;
  const extended = rows.map((row) => (row[name] === FURTHER ? row : [...row, ...(computed[next++] ?? [])]));
  const whole = [[...header!, ...(computed[0] ?? [])], ...extended];
  // A file past the limit could not be imported again.
  checkTextBytes(writeCsv(whole, ','));
  return whole;
}
