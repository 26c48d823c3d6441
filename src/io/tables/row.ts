import { nearKind } from '../../catalog/near.ts';
import { distinctKinds, KIND_IDS } from '../../catalog/terms.ts';
import { checkText } from '../limits.ts';
import { problemOf, snippet } from '../problem.ts';
import { type ColumnId, columnOf, type Role, type ValueOf } from './columns.ts';
import type { Column } from './columns/column.ts';
import type { AssumptionCode, TableProblem } from './findings.ts';
import { cellFor } from './line-kinds.ts';
import { type SheetCell, textOf } from './sheet.ts';
import { placeIn, type Table, type TableLine } from './table.ts';
import { type Listed, readName } from './texts.ts';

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
    this.value('name');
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

  /** As the given column reads the cell. Undefined if the cell is empty or refused. */
  parse<Value>(role: Role, column: Column<Value>, isUnitKnown = false): Value | undefined {
    return this.read(role, (text) =>
      column.parse(text, {
        // A workbook's own number has just been written with a dot.
        notation: typeof this.cell(role) === 'string' ? this.table.notation : { mark: '.', basis: 'stated' },
        isUnitKnown,
        kind: (written) => this.kind(role, written),
        assume: (code) => this.assume(code, [role]),
      }),
    );
  }

  value<Id extends ColumnId>(id: Id): ValueOf<Id> | undefined {
    return this.parse(id, columnOf(id));
  }

  /** An empty cell keeps what there was, and a dash clears it. */
  valueOr<Id extends ColumnId>(id: Id, before: ValueOf<Id> | undefined): ValueOf<Id> | undefined {
    return this.cell(id) === '' ? before : this.value(id);
  }

  /** As the player has corrected it. One that may be a slip is recorded, to be asked about. */
  private kind(role: Role, { text, isQuoted }: Listed): string {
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
