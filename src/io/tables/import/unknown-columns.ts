// A column of figures under a header that we do not know is asked about, where the table lacks a figure that it needs.
import type { TableId } from '../../../core/plan.ts';
import { answerTo, keyOfSubject } from '../answers.ts';
import type { Role } from '../columns.ts';
import { isNumeric } from '../layout.ts';
import type { Sheet } from '../sheet.ts';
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

export function askAboutColumns(table: Table, sheet: Sheet): void {
  const [role] = lackedRoles(table);
  if (!role || table.layout.basis !== 'header') return;
  for (const [position, { header }] of table.fields.entries()) {
    if (!header || table.layout.roles[position] || isTotalLabel(header)) continue;
    const subject = subjectOfColumn(table.id, sheet, header, position);
    const filled = table.lines.filter(({ isTaken, cells }) => isTaken && (cells[position] ?? '') !== '');
    const figures = filled.filter(({ cells }) => isNumeric(cells[position]!));
    if (figures.length * 2 < Math.max(1, filled.length)) continue;
    if (answerTo(table.corrections.answers, subject) !== undefined) continue;
    table.words.set(keyOfSubject(subject), {
      subject,
      role,
      lines: new Set(filled.map(({ index }) => index)),
      doubt: { code: 'unknown-column', details: { value: header, role } },
    });
  }
}
