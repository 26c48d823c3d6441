// What the commands that read tables share.
import type { DecimalMark } from '../io/numbers.ts';
import { snippet } from '../io/problem.ts';
import { describeTableProblem } from '../io/tables/describe.ts';
import type { TableProblem } from '../io/tables/findings.ts';
import type { Sheet } from '../io/tables/sheet.ts';
import type { Corrections } from '../io/tables/table.ts';
import { UsageError } from './input.ts';

/** With no sheet, it is that row of every sheet. */
export interface RowAddress {
  sheet?: string;
  row: number;
}

export interface TableOptions {
  sheet?: string;
  decimal?: 'comma' | 'dot';
  keep?: RowAddress[];
  skip?: RowAddress[];
}

const MARKS: Record<'comma' | 'dot', DecimalMark> = { comma: ',', dot: '.' };
const COLUMNS_REMEDY = 'Name the columns in order with --columns, such as name,count,-,attack,defence.';
const TABLE_REMEDY = 'Say which with --table, such as --table spells.';
const REMEDIES: Partial<Record<TableProblem['code'], string>> = {
  'ambiguous-number': 'Say which mark is the decimal one with --decimal comma or --decimal dot.',
  'several-sheets': 'Pick one with --sheet.',
  'unclear-total': 'Answer with --skip or --keep and its number.',
  'no-header': COLUMNS_REMEDY,
  'missing-column': COLUMNS_REMEDY,
  'two-columns': COLUMNS_REMEDY,
  'unknown-table': `${TABLE_REMEDY} ${COLUMNS_REMEDY}`,
  'unclear-table': TABLE_REMEDY,
  'names-alone': TABLE_REMEDY,
};

export function refuse(problem: TableProblem, before = '', asksWords = false): never {
  const remedy =
    problem.word && asksWords
      ? `Say what it means with --word "${problem.details.value}=MEANING".`
      : REMEDIES[problem.code];
  throw new UsageError([before + describeTableProblem(problem), remedy].join(' ').trim());
}

export function sheetNames(sheets: readonly Sheet[]): string {
  return sheets.map(({ name }) => snippet(name)).join(', ');
}

export function sheetNamed(sheets: readonly Sheet[], name: string): Sheet {
  return (
    sheets.find((sheet) => sheet.name === name) ??
    refuse({ code: 'unknown-sheet', details: { value: snippet(name), options: sheetNames(sheets) } })
  );
}

export function correctionsFor(
  { name }: Sheet,
  { decimal, keep = [], skip = [] }: TableOptions,
): Corrections {
  const answers = (rows: RowAddress[], isTaken: boolean): [number, boolean][] =>
    rows.filter(({ sheet = name }) => sheet === name).map(({ row }) => [row, isTaken]);
  return {
    mark: decimal && MARKS[decimal],
    isTaken: Object.fromEntries([...answers(keep, true), ...answers(skip, false)]),
  };
}
