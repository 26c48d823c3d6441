// Which row each pasted line belongs to. Variants and ticks point at rows, so a name that the table has keeps its row.
import { type Likeness, pairByName } from '../../catalog/pairing.ts';
import { cached } from '../../core/cached.ts';
import { EFFECT_FIELDS, type Role } from '../../io/tables/columns.ts';
import type { Remark } from '../../state/edits/edit.ts';
import { cellText } from '../grid/cells.ts';
import type { Change, GridColumn, GridRow } from '../grid/types.ts';

/** All that one edit writes into one row. */
export interface RowChange<R> {
  rowId: string;
  /** Null for a new row. */
  row: R | null;
  cells: Change<R>[];
}

export interface Placement<R> {
  lines: RowChange<R>[];
  /** The ids of the rows that change places, in the order in which they were pasted. */
  order: string[];
  remarks: Remark[];
}

export interface NamedTable<R> {
  rows: readonly R[];
  columns: readonly GridColumn<R>[];
  makeId(this: void): string;
  /** A name may stand in several rows, as a monster's may in a quest. What is added at the end or typed is then matched only with the rows under it. */
  repeatsNames?: boolean;
}

export function nameIn({ cells }: RowChange<unknown>): string | undefined {
  return cells.find(({ columnId }) => columnId === 'name')?.text.trim();
}

/** Rows that were copied here and are pasted below the last are meant as copies. */
export function isMatchedByName(lines: readonly RowChange<unknown>[]): boolean {
  const origins = lines.flatMap(
    ({ cells }) => cells.find(({ columnId }) => columnId === 'name')?.origin ?? [],
  );
  return origins.includes('paste') || (origins.includes('copy') && lines.some(({ row }) => row));
}

export function matchByName<R extends GridRow>(
  { rows, columns, makeId, repeatsNames }: NamedTable<R>,
  lines: readonly RowChange<R>[],
): Placement<R> {
  const inputs = columns.filter(({ kind }) => kind !== 'computed');
  const textsOf = cached((row: R) => new Map(inputs.map(({ id, view }) => [id, cellText(view(row)).trim()])));
  const nameColumn = columns.find(({ id }) => id === 'name')!;
  const nameOf = (row: R): string => String(nameColumn.view(row).value);
  const differences = ({ cells }: RowChange<R>, row: R): number =>
    cells.filter(({ columnId, text }) => textsOf(row).get(columnId) !== text.trim()).length;

  const covered = new Set(lines.flatMap(({ row }) => row?.id ?? []));
  const isPastedOver = lines.some(({ row, cells }) => row && cells.some(({ isPasted }) => isPasted));
  const looksEverywhere = !repeatsNames || isPastedOver;
  const pool = rows.filter((row) => covered.has(row.id) || (looksEverywhere && nameOf(row) !== ''));
  // A column of empty names clears them, and moves nothing.
  const named = lines.some(nameIn) ? lines.filter((line) => nameIn(line) !== undefined) : [];
  const pasted = inputs.filter(({ id }) => named[0]?.cells.some(({ columnId }) => columnId === id));
  const figures = pasted.filter(({ kind }) => kind === 'number');
  const likenesses = [pasted, figures, figures.filter(({ id }) => EFFECT_FIELDS.has(id as Role))].map(
    (compared): Likeness<RowChange<R>, R> => [
      ({ cells }) =>
        compared.map(({ id }) => cells.find(({ columnId }) => columnId === id)?.text.trim()).join('\t'),
      (row) => compared.map(({ id }) => textsOf(row).get(id)).join('\t'),
    ],
  );
  const byId = new Map(pool.map((row) => [row.id, row]));
  const met = pairByName(
    named,
    pool,
    [(line) => nameIn(line)!, nameOf],
    likenesses,
    ({ rowId }) => byId.get(rowId) ?? null,
  );
  const taken = new Set([...met.values()].map(({ id }) => id));
  if ([...met].every(([line, row]) => row.id === line.rowId))
    return { lines: [...lines], order: [], remarks: [] };

  // Once lines have moved, a new name's place says nothing of whose row it is. Only a group is simply written over.
  const spare = rows.filter(({ id }) => covered.has(id) && !taken.has(id));
  const placed = lines.map((line): RowChange<R> => {
    const row = met.get(line) ?? (repeatsNames ? spare.shift() : undefined) ?? null;
    return { ...line, row, rowId: row?.id ?? (line.row ? makeId() : line.rowId) };
  });
  const elsewhere = [...met].filter(([, row]) => !covered.has(row.id));
  const isNothingNew =
    elsewhere.length === lines.length && elsewhere.every(([line, row]) => differences(line, row) === 0);
  return {
    lines: placed,
    order: placed.flatMap(({ rowId, row }) => (!row || covered.has(rowId) ? rowId : [])),
    remarks: [
      ...elsewhere.map(([, row]): Remark => ({
        code: isNothingNew ? 'row-known' : 'row-elsewhere',
        name: nameOf(row),
      })),
      ...(isNothingNew ? [] : spare).map((row): Remark => ({ code: 'row-kept', name: nameOf(row) })),
    ],
  };
}
