// Which of the plan's rows each line of a table updates.
import { type Likeness, pairByName } from '../../../catalog/pairing.ts';
import { compact, type Row } from '../../../core/plan.ts';
import { columnOf, EFFECT_FIELDS, isColumn, type Role } from '../columns.ts';
import { ANY_FIGURE, type Column, writeCell } from '../columns/column.ts';
import { MARK } from '../columns/monsters.ts';
import type { TableRecord } from '../export/records.ts';
import { isFigure } from '../line-kinds.ts';
import type { TableRow, ThingRows } from '../row.ts';
import { textOf } from '../sheet.ts';
import { NONE, variantNumberIn } from '../texts.ts';
import { type Change, changeOf } from './draft.ts';

/** These say where a thing is used, and not what it is. */
export const USES: readonly Role[] = ['quest', 'forQuest', 'cast', 'worn'];

const plainly = (text: string): string =>
  text === NONE ? '' : String(variantNumberIn(text) ?? text).replace(/%$/, '');

const recordCellOf = (record: TableRecord, role: Role): string =>
  plainly(textOf(record[EFFECT_FIELDS.get(role) ?? role] ?? ''));

/** The cell as an export would write it, so that language and notation make no difference. */
function cellOf(line: TableRow, role: Role): string {
  const row = line.silent();
  const column = (isFigure(role) ? ANY_FIGURE : isColumn(role) ? columnOf(role) : MARK) as Column<unknown>;
  const value = role === 'name' ? undefined : row.parse(role, column);
  return plainly(value === undefined ? row.text(role) : textOf(writeCell(column, value)));
}

/** Among rows of one name, those that agree in every column are paired first, then those with the same figures. */
function likenessesIn<R>(
  things: readonly ThingRows[],
  recordsOf: (row: R) => TableRecord[],
): Likeness<ThingRows, R>[] {
  const all = [...new Set(things[0]?.[0].table.layout.roles)].filter(
    (role): role is Role => role !== null && !USES.includes(role),
  );
  const figures = all.filter(isFigure);
  const passes: Role[][] = [all, figures, figures.filter((role) => EFFECT_FIELDS.has(role)), ['name']];
  return passes
    .filter(({ length }) => length > 0)
    .map((roles) => {
      const signature = <T>(lines: readonly T[], textIn: (line: T, role: Role) => string): string =>
        JSON.stringify(
          (roles === all ? lines : lines.slice(0, 1)).map((line) => roles.map((role) => textIn(line, role))),
        );
      return [(lines) => signature(lines, cellOf), (row) => signature(recordsOf(row), recordCellOf)];
    });
}

/** A list that is updated by name. */
export class NamedRows<R extends Row> {
  private readonly met: Map<TableRow, R>;
  private readonly changed = new Map<string, R>();

  constructor(
    private readonly before: R[],
    things: readonly ThingRows[],
    recordsOf: (row: R) => TableRecord[],
    nameOf = (line: TableRow): string => line.name,
  ) {
    const pairs = pairByName(
      things,
      before,
      [([first]) => nameOf(first), ({ name }) => name],
      likenessesIn(things, recordsOf),
    );
    this.met = new Map(Array.from(pairs, ([[first], row]) => [first, row]));
  }

  /** The row that this line updates, if there is one. */
  meet(line: TableRow): R | undefined {
    return this.met.get(line);
  }

  put(before: R | undefined, after: R): Change {
    const change = changeOf(before, after);
    if (change !== 'same') this.changed.set(after.id, compact(after));
    return change;
  }

  /** The rows that no line meets. */
  others(): R[] {
    const met = new Set(this.met.values());
    return this.before.filter((row) => !met.has(row));
  }

  result(): R[] {
    if (this.changed.size === 0) return this.before;
    return [...new Map([...this.before.map((row) => [row.id, row] as const), ...this.changed]).values()];
  }
}
