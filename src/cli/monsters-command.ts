import { snippet } from '../io/problem.ts';
import type { Role } from '../io/tables/columns.ts';
import { describeTableProblem, hiddenPartsOf, textOfLine } from '../io/tables/describe.ts';
import { GROUP_FIGURES, type Layout } from '../io/tables/layout.ts';
import { findMonsterLayout, likelySheets, readMonsters } from '../io/tables/monsters.ts';
import { readTableFile } from '../io/tables/table-file.ts';
import { readInput } from './input.ts';
import { printJson, warn } from './output.ts';
import { correctionsFor, refuse, sheetNamed, sheetNames, type TableOptions } from './table-options.ts';

const LINE_KINDS = {
  row: 'group',
  remark: 'no figures',
  working: 'after the total',
  total: 'total',
  'maybe-total': 'maybe-total',
  header: 'header',
};

export async function monstersCommand(
  file: string,
  options: TableOptions & { columns?: (Role | null)[] },
): Promise<void> {
  const sheets = await readTableFile(await readInput(file));
  const candidates = options.sheet === undefined ? likelySheets(sheets) : [sheetNamed(sheets, options.sheet)];
  if (candidates.length > 1) refuse({ code: 'several-sheets', details: { options: sheetNames(candidates) } });
  const sheet = candidates[0]!;
  if (sheet.problem) refuse(sheet.problem);

  const found = findMonsterLayout(sheet.rows);
  const layout: Layout = options.columns ? { ...found, roles: options.columns } : found;
  if (layout.basis === 'guess' && !options.columns) refuse({ code: 'no-header', details: {} });
  const table = readMonsters(sheet, layout, correctionsFor(sheet, options));
  const { groups, problems, words, titles, lines, fields } = table;
  const missing = (['name', ...GROUP_FIGURES] as const).filter((role) => !layout.roles.includes(role));
  if (missing.length > 0 && !options.columns)
    refuse({ code: 'missing-column', details: { role: missing.join(', ') } });
  if (problems[0]) refuse(problems[0]);

  const [line, field] = layout.isTurned ? ['column', 'row'] : ['row', 'column'];
  if (sheets.length > 1) warn(`Read the sheet “${snippet(sheet.name)}”.`);
  if (layout.basis === 'guide' && !options.columns)
    warn('The rows have no labels. Read them as the guide has them: name, count, attack, defence.');
  for (const title of titles) warn(`Left out, before the header: ${snippet(textOfLine(title))}`);
  for (const each of lines) {
    if (!each.isTaken)
      warn(`Left out ${line} ${each.label} (${LINE_KINDS[each.kind]}): ${snippet(textOfLine(each))}`);
  }
  for (const [position, { label, header, isFilled }] of fields.entries()) {
    if (isFilled && !layout.roles[position])
      warn(`Left out ${field} ${label}${header && ` (${snippet(header)})`}.`);
  }
  for (const text of hiddenPartsOf(table, Infinity)) warn(text);
  for (const { doubt } of words.values()) if (doubt) warn(describeTableProblem(doubt));
  printJson({ groups });
}
