import { InputError, type Problem, type ProblemCode, snippet } from '../io/problem.ts';
import { findLayout, type Layout, type Role } from '../io/tables/layout.ts';
import { type Corrections, readMonsters } from '../io/tables/monsters.ts';
import { likelySheets, readTableFile } from '../io/tables/table-file.ts';
import { describeProblem } from '../i18n/problems.ts';
import { readInput, UsageError } from './input.ts';
import { printJson, warn } from './output.ts';

export interface MonstersOptions {
  sheet?: string;
  decimal?: 'comma' | 'dot';
  columns?: (Role | null)[];
  keep?: number[];
  skip?: number[];
}

const COLUMNS_REMEDY = 'Name the columns in order with --columns, such as name,count,-,attack,defence.';
const REMEDIES: Partial<Record<ProblemCode, string>> = {
  'ambiguous-number': 'Say which mark is the decimal one with --decimal comma or --decimal dot.',
  'several-sheets': 'Pick one with --sheet.',
  'unclear-total': 'Answer with --skip or --keep and its number.',
  'no-header': COLUMNS_REMEDY,
  'missing-column': COLUMNS_REMEDY,
  'two-columns': COLUMNS_REMEDY,
};

function refuse(problem: Problem): never {
  const remedy = REMEDIES[problem.code];
  throw remedy ? new UsageError(`${describeProblem(problem)} ${remedy}`) : new InputError(problem);
}

export async function monstersCommand(file: string, options: MonstersOptions): Promise<void> {
  const sheets = await readTableFile(await readInput(file));
  const candidates =
    options.sheet === undefined ? likelySheets(sheets) : sheets.filter(({ name }) => name === options.sheet);
  const listed = (list: typeof candidates): string => list.map(({ name }) => snippet(name)).join(', ');
  if (candidates.length > 1) refuse({ code: 'several-sheets', details: { options: listed(candidates) } });
  const sheet =
    candidates[0] ??
    refuse({ code: 'unknown-sheet', details: { value: snippet(options.sheet), options: listed(sheets) } });

  const found = findLayout(sheet.rows);
  const layout: Layout = options.columns ? { ...found, roles: options.columns } : found;
  if (layout.basis === 'guess' && !options.columns) refuse({ code: 'no-header', details: {} });
  const corrections: Corrections = {
    mark: options.decimal && (options.decimal === 'comma' ? ',' : '.'),
    isTaken: Object.fromEntries([
      ...(options.keep ?? []).map((line) => [line, true]),
      ...(options.skip ?? []).map((line) => [line, false]),
    ]),
  };
  const { groups, problems, nearKinds, missing, titles, lines, fields } = readMonsters(
    sheet,
    layout,
    corrections,
  );
  if (missing.length > 0 && !options.columns)
    refuse({ code: 'missing-column', details: { role: missing.join(', ') } });
  if (problems[0]) refuse(problems[0]);

  const [line, field] = layout.isTurned ? ['column', 'row'] : ['row', 'column'];
  if (sheets.length > 1) warn(`Read the sheet “${snippet(sheet.name)}”.`);
  if (layout.basis === 'guide' && !options.columns)
    warn('The rows have no labels. Read them as the guide has them: name, count, attack, defence.');
  for (const { cells } of titles) warn(`Left out, before the header: ${snippet(cells.join(' ').trim())}`);
  for (const { label, kind, cells, isTaken } of lines) {
    if (!isTaken)
      warn(
        `Left out ${line} ${label} (${kind === 'remark' ? 'no figures' : kind}): ${snippet(cells.join(' ').trim())}`,
      );
  }
  for (const [position, { label, header, isFilled }] of fields.entries()) {
    if (isFilled && !layout.roles[position])
      warn(`Left out ${field} ${label}${header && ` (${snippet(header)})`}.`);
  }
  for (const problem of nearKinds) warn(describeProblem(problem));
  printJson({ groups });
}
