import { dequal } from 'dequal/lite';
import { nearKind } from '../../catalog/near.ts';
import { distinctKinds, KIND_IDS } from '../../catalog/terms.ts';
import type { Row } from '../../core/plan.ts';
import { checkText } from '../limits.ts';
import { problemOf, snippet } from '../problem.ts';
import { answerTo, keyOfSubject, type Subject, subjectOfCell, subjectOfWord } from './answers.ts';
import { type ColumnId, columnOf, fieldsOf, isColumn, type Role, type ValueOf } from './columns.ts';
import type { Column } from './columns/column.ts';
import type { AssumptionCode, TableProblem } from './findings.ts';
import { type SheetCell, textOf } from './sheet.ts';
import { atCell, type Table, type TableLine, type Word } from './table.ts';
import { asWritten, type Listed, readList, readName } from './texts.ts';
import { bareTarget, isKnownTarget } from './words.ts';

/** A colour this short is a code of the player's, and may well stand for gold. */
const LONGEST_CODE = 2;

/** What a spell that only does harm may have been meant to do. */
export const SIGNS = ['weakens', 'strengthens', 'as-written'] as const;
type Sign = (typeof SIGNS)[number];

/** All columns of ticks for a spell share their words. */
function subjectOf(role: Role, text: string): Subject {
  return subjectOfWord(isColumn(role) ? role : 'mark', text);
}

/** Reads the cells of one line. A cell that cannot be read is recorded in the table, and gives undefined. */
export class TableRow {
  readonly line: TableLine;
  readonly name: string;

  constructor(
    readonly table: Table,
    /** Among the table's lines. */
    readonly position: number,
    /** In a table by kind, the row is read once for each pair of columns. */
    private readonly roles = table.layout.roles,
  ) {
    this.line = table.lines[position]!;
    this.name = readName(this.text('name'));
  }

  /** The same line, for a look ahead that records nothing. */
  silent(): TableRow {
    const table: Table = { ...this.table, problems: [], assumptions: [], words: new Map() };
    return new TableRow(table, this.position, this.roles);
  }

  /** Whether the table has such a column. */
  has(role: Role): boolean {
    return this.roles.includes(role);
  }

  cell(role: Role): SheetCell {
    return this.line.cells[this.roles.indexOf(role)] ?? '';
  }

  text(role: Role): string {
    return textOf(this.cell(role));
  }

  isMerged(role: Role): boolean {
    return this.line.merged?.includes(this.roles.indexOf(role)) ?? false;
  }

  refuse(role: Role, code: TableProblem['code'], details: TableProblem['details'] = {}): undefined {
    this.table.problems.push(this.problem(role, code, details));
    return undefined;
  }

  assume(code: AssumptionCode, roles: readonly Role[], details: TableProblem['details'] = {}): void {
    this.table.assumptions.push({ code, details, roles, index: this.line.index, name: this.name });
  }

  /** Converts the cell's text, or gives undefined for an empty cell. `convert` throws InputError to refuse it. */
  read<T>(role: Role, convert: (text: string) => T): T | undefined {
    const cell = this.cell(role);
    if (cell === '') return undefined;
    if (typeof cell === 'object' && 'formula' in cell)
      return this.refuse(role, 'no-result', { value: snippet(textOf(cell)) });
    try {
      return this.readMended(role, convert);
    } catch (error) {
      const { code, details } = problemOf(error);
      const isWord = code === 'not-one-of' || code === 'not-yes-or-no';
      const word = isWord && keyOfSubject(this.word(role, textOf(cell)).subject);
      this.table.problems.push({ ...this.problem(role, code, details), ...(word && { word }) });
      return undefined;
    }
  }

  /** Reads the cell with the given column. Gives undefined if the cell is empty or refused. */
  parse<Value>(role: Role, column: Column<Value>, isUnitKnown = false): Value | undefined {
    return this.read(role, (text) => this.parseText(role, column, text, isUnitKnown));
  }

  /** Reads a text with the player's answers about its words. Throws InputError to refuse it. */
  parseText<Value>(role: Role, column: Column<Value>, text: string, isUnitKnown = false): Value {
    const parse = (meant: string): Value =>
      column.parse(meant, {
        // A workbook's own number has just been written with a dot.
        notation: typeof this.cell(role) === 'string' ? this.table.notation : { mark: '.', basis: 'stated' },
        isUnitKnown: isUnitKnown || (this.table.isOwn && role === 'anointing'),
        kind: (written) => this.kind(role, written),
        // The planner's own export writes no zero at the end of a decimal.
        assume: (code) => {
          if (code !== 'decimal' || !this.table.isOwn || /0\D*$/.test(meant)) this.assume(code, [role]);
        },
      });
    if (column.kind === 'several')
      return parse(role === 'kinds' || role === 'against' ? this.explained(role, text) : text);
    if (column.kind !== 'one' && column.kind !== 'check') return parse(text);
    if (role === 'stage' && text.length <= LONGEST_CODE && /\p{L}/u.test(text)) {
      const word = this.word(role, text);
      if (word.meaning === undefined) word.doubt ??= this.problem(role, 'unknown-colour', { value: text });
      return parse(word.meaning ?? text);
    }
    try {
      return parse(text);
    } catch (error) {
      if (this.meaningOf(role, text) === undefined) throw error;
      return parse(this.word(role, text).meaning!);
    }
  }

  value<Id extends ColumnId>(id: Id): ValueOf<Id> | undefined {
    return this.parse(id, columnOf(id));
  }

  /** An empty cell keeps what there was, and a dash clears it. */
  valueOr<Id extends ColumnId>(id: Id, before: ValueOf<Id> | undefined): ValueOf<Id> | undefined {
    return this.cell(id) === '' ? before : this.value(id);
  }

  /** The row with the fields that this line gives. All others stay, and so does one whose reader gives undefined. */
  into<R extends Row, Around>(
    row: R,
    readers: Partial<Record<ColumnId, (line: TableRow, around: Around) => unknown>> = {},
    around?: Around,
  ): R {
    const fields = fieldsOf(this.table.id).map(([id, column]) => {
      const reader = readers[id];
      const value = reader ? reader(this, around!) : this.value(id);
      const isGiven = value !== undefined || (!reader && this.cell(id) !== '');
      return isGiven && !dequal(value, column.get(row)) ? column.set(value) : {};
    });
    return Object.assign({ ...row }, ...fields) as R;
  }

  /** A cell that is still as bad as at the last import reads as the player mended it then. */
  private readMended<T>(role: Role, convert: (text: string) => T): T {
    try {
      return convert(this.text(role));
    } catch (error) {
      const subject = subjectOfCell(role, this.name, this.text(role));
      const mended = answerTo(this.table.corrections.answers, subject);
      if (mended === undefined) throw error;
      const value = convert(mended);
      this.assume('mended', [role]);
      return value;
    }
  }

  private problem(role: Role, code: TableProblem['code'], details: TableProblem['details']): TableProblem {
    const position = this.roles.indexOf(this.has(role) ? role : 'name');
    return { code, details, ...atCell(this.table, this.line, position, this.name) };
  }

  /** What the player has said that the row's signs mean. Until he has, the row is refused. */
  signOfEffect(code: 'helps-enemy' | 'harms-hero', role: Role): Sign | undefined {
    const subject = subjectOfWord('sign', this.name);
    const [key, answer] = [keyOfSubject(subject), answerTo(this.table.corrections.answers, subject)];
    const meaning = SIGNS.find((each) => each === answer);
    const doubt = this.problem(role, code, { value: snippet(this.name) });
    this.table.words.set(key, { subject, role, lines: new Set([this.line.index]), meaning });
    if (!meaning) this.table.problems.push({ ...doubt, word: key });
    return meaning;
  }

  private meaningOf(role: Role, text: string): string | undefined {
    return answerTo(this.table.corrections.answers, subjectOf(role, text));
  }

  /** Counts this line among those that have the word. */
  private word(role: Role, text: string): Word {
    const subject = subjectOf(role, text);
    const key = keyOfSubject(subject);
    const word = this.table.words.get(key) ?? {
      subject,
      role,
      lines: new Set(),
      meaning: this.meaningOf(role, text),
    };
    this.table.words.set(key, word);
    word.lines.add(this.line.index);
    return word;
  }

  /** A list of kinds or targets, with each word that the player has explained replaced. */
  private explained(role: Role, text: string): string {
    const listed = readList(text);
    const isExplained = (each: Listed): boolean =>
      !each.isQuoted && !isKnownTarget(each) && this.meaningOf(role, bareTarget(each.text)) !== undefined;
    if (!listed.some(isExplained)) return text;
    const meant = (each: Listed): string | undefined =>
      isExplained(each) ? this.word(role, bareTarget(each.text)).meaning : asWritten(each);
    return listed.map(meant).join(', ');
  }

  /** The kind to store for a written one. A possible slip is recorded as a doubt. */
  private kind(role: Role, { text, isQuoted }: Listed): string {
    const [value = text] = distinctKinds([checkText(text)]);
    if (isQuoted || this.table.isOwn || KIND_IDS.includes(value)) return value;
    const near = nearKind(value);
    // A bonus against a kind that no monster has does nothing.
    if (near || role === 'against')
      this.word(role, value).doubt ??= this.problem(role, near ? 'near-kind' : 'unknown-kind', {
        value,
        ...(near && { near }),
      });
    return value;
  }
}

/** A thing's own row, and the rows that go on from it. */
export type ThingRows = readonly [TableRow, ...TableRow[]];

export function takenRows(table: Table): TableRow[] {
  const rows = table.lines.flatMap(({ isTaken }, position) => (isTaken ? new TableRow(table, position) : []));
  for (const row of rows) row.value('name');
  return rows;
}
