// A column of figures under a header that we do not know is asked about, where the table lacks a figure that it needs.
import type { TableId } from '../../../core/plan.ts';
import { answerTo, keyOfSubject } from '../answers.ts';
import type { Role } from '../columns.ts';
import { wordsOf } from '../headers.ts';
import { isNumeric } from '../layout.ts';
import { figureOf } from '../line-kinds.ts';
import { columnLetter, type Sheet, type SheetCell } from '../sheet.ts';
import type { Table } from '../table.ts';
import { isTotalLabel } from '../texts.ts';
import { subjectOfColumn } from './find-layout.ts';

const AMOUNTS: Partial<Record<TableId, Role>> = { groups: 'count', spells: 'owned', abilities: 'level' };

/** A table with neither attack nor defence takes both from what is known of the names. */
export function lackedRoles({ id, layout: { roles } }: Table): Role[] {
  const lacked = (['attack', 'defence'] as const).filter(
    (stat) => !roles.some((role) => role?.startsWith(stat)),
  );
  const amount = AMOUNTS[id];
  return [
    ...(amount && !roles.includes(amount) ? [amount] : []),
    ...(lacked.length === 1 || id === 'bestiary' ? lacked : []),
  ];
}

/** Whole numbers among monsters may be their counts, and a quest must not lose those in silence. */
export function askAboutColumns(table: Table, sheet: Sheet): void {
  const [lacked] = lackedRoles(table);
  const isBestiary = table.id === 'bestiary';
  const isSaid =
    /besti/.test(wordsOf(sheet.name)) ||
    answerTo(table.corrections.answers, { about: 'sheet', text: sheet.name }) === table.id;
  const mayCount = isBestiary ? !lacked && !isSaid && !table.isOwn : lacked === 'count';
  const role = mayCount ? 'count' : lacked;
  if (!role || table.layout.basis !== 'header') return;
  for (const [position, { header }] of table.fields.entries()) {
    if ((!header && !mayCount) || table.layout.roles[position] || isTotalLabel(header)) continue;
    const subject = subjectOfColumn(mayCount ? 'groups' : table.id, sheet, header, position);
    const filled = table.lines.filter(({ isTaken, cells }) => isTaken && (cells[position] ?? '') !== '');
    const isFitting = (cell: SheetCell): boolean =>
      mayCount ? Number.isInteger(figureOf(cell, 'count')) : isNumeric(cell);
    if (filled.filter(({ cells }) => isFitting(cells[position]!)).length * 2 < Math.max(1, filled.length))
      continue;
    if (answerTo(table.corrections.answers, subject) !== undefined) continue;
    const doubt = {
      code: mayCount ? 'unknown-count' : 'unknown-column',
      details: { value: header || columnLetter(position), role },
    } as const;
    const [key, lines] = [keyOfSubject(subject), new Set(filled.map(({ index }) => index))];
    table.words.set(key, { subject, role, lines, doubt });
    if (mayCount) table.problems.push({ ...doubt, word: key });
  }
}
