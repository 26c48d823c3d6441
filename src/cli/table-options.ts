// What the commands that read tables share.
import { t } from '../i18n/all-words.ts';
import type { DecimalMark } from '../io/numbers.ts';
import { snippet } from '../io/problem.ts';
import { labelOf, type Role } from '../io/tables/columns.ts';
import {
  assumptionsOf,
  describeTableProblem,
  hiddenPartsOf,
  leftOutFieldsOf,
  leftOutLinesOf,
  titlesOf,
} from '../io/tables/describe.ts';
import type { TableProblem } from '../io/tables/findings.ts';
import type { SheetReport } from '../io/tables/import/import-sheets.ts';
import type { Layout } from '../io/tables/layout.ts';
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

const SIGN_MEANINGS = ': weakens (the quest), strengthens (the hero) or as-written';
const MEANINGS: Partial<Record<TableProblem['code'], string>> = {
  'helps-enemy': SIGN_MEANINGS,
  'harms-hero': SIGN_MEANINGS,
  'unknown-count': ': count or leave-out',
};

export function refuse(problem: TableProblem, before = '', asksWords = false): never {
  const remedy =
    problem.word && asksWords
      ? `Say what it means with --word "${problem.details.value}=MEANING"${MEANINGS[problem.code] ?? ''}.`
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

/** Columns that the player has named are no longer taken from the guide's order. */
export function withColumns(layout: Layout, roles: (Role | null)[]): Layout {
  return { ...layout, roles, basis: layout.basis === 'guide' ? 'guess' : layout.basis };
}

/** What was left out of a table, or assumed in it. */
export function remarksOf({ table }: SheetReport): string[] {
  return [
    ...(table.layout.basis === 'guide' ? [t('table.basis.guide')] : []),
    ...table.fields.flatMap(({ label, header, isFilled }, position) => {
      const role = table.layout.roles[position];
      const isUnheaded = role && isFilled && !header && table.layout.basis === 'header';
      return isUnheaded ? `${label} has no header, and is read as “${labelOf(table.id, role)}”.` : [];
    }),
    ...titlesOf(table),
    ...leftOutLinesOf(table),
    ...leftOutFieldsOf(table, Infinity),
    ...hiddenPartsOf(table, Infinity),
    ...assumptionsOf(table, Infinity).map(({ text }) => text),
    ...[...table.words.values()].flatMap(({ doubt }) => (doubt ? describeTableProblem(doubt, table.id) : [])),
  ];
}
