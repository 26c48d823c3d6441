import { nearKind } from '../../catalog/near.ts';
import { distinctKinds, KIND_IDS } from '../../catalog/terms.ts';
import type { Figure } from '../../core/plan.ts';
import { checkRange, checkText, type Range } from '../limits.ts';
import { readNumber } from '../numbers.ts';
import { problemOf, snippet } from '../problem.ts';
import { type ColumnId, COLUMNS, type Role } from './columns.ts';
import type { AssumptionCode, TableProblem } from './findings.ts';
import { cellFor } from './line-kinds.ts';
import { type SheetCell, textOf } from './sheet.ts';
import { placeIn, type Table, type TableLine, withoutUnit } from './table.ts';
import { type Listed, readName, readNote, saysNone } from './texts.ts';

/** Reads the cells of one line. A cell that cannot be read is recorded in the table, and gives undefined. */
export class TableRow {
  readonly line: TableLine;
  readonly name: string;

  constructor(
    readonly table: Table,
    /** Among the table's lines. */
    readonly position: number,
  ) {
    this.line = table.lines[position]!;
    this.name = readName(this.text('name'));
    this.read('name', () => checkText(this.name));
  }

  /** Whether the table has such a column. */
  has(role: Role): boolean {
    return this.table.layout.roles.includes(role);
  }

  cell(role: Role): SheetCell {
    return cellFor(this.line, this.table.layout, role);
  }

  text(role: Role): string {
    return textOf(this.cell(role));
  }

  isMerged(role: Role): boolean {
    return this.line.merged?.includes(this.table.layout.roles.indexOf(role)) ?? false;
  }

  private where(role: Role): Pick<TableProblem, 'place' | 'name'> {
    const { table, line, name } = this;
    const { roles } = table.layout;
    const place = placeIn(table, line, roles.indexOf(this.has(role) ? role : 'name'));
    return { place, ...(name && { name: snippet(name) }) };
  }

  refuse(role: Role, code: TableProblem['code'], details: TableProblem['details'] = {}): undefined {
    this.table.problems.push({ code, details, ...this.where(role) });
    return undefined;
  }

  assume(code: AssumptionCode, roles: readonly Role[], details: TableProblem['details'] = {}): void {
    this.table.assumptions.push({ code, details, roles, index: this.line.index, name: this.name });
  }

  /** Undefined for an empty cell too. `convert` throws InputError to refuse the text. */
  read<T>(role: Role, convert: (text: string) => T): T | undefined {
    const cell = this.cell(role);
    if (cell === '') return undefined;
    if (typeof cell === 'object' && 'formula' in cell)
      return this.refuse(role, 'no-result', { value: snippet(textOf(cell)) });
    try {
      return convert(textOf(cell));
    } catch (error) {
      const { code, details } = problemOf(error);
      return this.refuse(role, code, details);
    }
  }

  /** Null for a dash or a question mark. */
  figure(role: Role, range: Range): Figure | undefined {
    const cell = this.cell(role);
    return this.read(role, (text) => {
      if (typeof cell === 'number') return checkRange(cell, range);
      if (typeof cell === 'object' && 'percent' in cell && range.isPercent)
        return checkRange(cell.percent, range);
      return saysNone(text) ? null : readNumber(withoutUnit(text, role), range, this.table.notation);
    });
  }

  /** In the column's own range. */
  number(column: ColumnId): Figure | undefined {
    return this.figure(column, COLUMNS[column].range!);
  }

  /** An empty cell keeps what there was, and a dash clears it. */
  note(role: Role, before: string | undefined): string | undefined {
    return this.cell(role) === ''
      ? before
      : this.read(role, (text) => {
          const note = readNote(text);
          return note && checkText(note);
        });
  }

  /** As the player has corrected it. One that may be a slip is recorded, to be asked about. */
  kind(role: Role, { text, isQuoted }: Listed): string {
    const { corrections, nearKinds, isOwn } = this.table;
    const [value = text] = distinctKinds([checkText(text)]);
    const corrected = corrections.kinds?.get(value);
    const isSettled = corrected !== undefined || isQuoted || isOwn || nearKinds.has(value);
    const near = isSettled ? undefined : nearKind(value);
    if (near) nearKinds.set(value, { code: 'near-kind', details: { value, near }, ...this.where(role) });
    // A bonus against a kind that no monster has does nothing.
    else if (!isSettled && role === 'against' && !KIND_IDS.includes(value))
      nearKinds.set(value, { code: 'unknown-kind', details: { value }, ...this.where(role) });
    return corrected ?? value;
  }
}

export function takenRows(table: Table): TableRow[] {
  return table.lines.flatMap(({ isTaken }, position) => (isTaken ? new TableRow(table, position) : []));
}
