// Next week's copy of a workbook has the same slips, so the plan keeps how they were mended.
import type { ImportAnswer } from '../../../core/plan.ts';
import { subjectOfCell, subjectOfMark, withAnswer } from '../answers.ts';
import { takenRows } from '../row.ts';
import { textOf } from '../sheet.ts';
import { keyOfCell, linesOfLayout } from '../table.ts';
import type { Imported, SheetChoice } from './import-sheets.ts';

export function withCorrectionsKept(
  answers: ImportAnswer[] | undefined,
  choices: readonly SheetChoice[],
  reports: Imported['reports'],
): ImportAnswer[] | undefined {
  let kept = answers;
  for (const [index, { sheet, corrections }] of choices.entries()) {
    const table = reports[index]?.table;
    if (!table) continue;
    if (corrections.mark && sheet.name) kept = withAnswer(kept, subjectOfMark(sheet.name), corrections.mark);
    if (!corrections.cells) continue;
    const written = new Map(linesOfLayout(sheet, table.layout).map((line) => [line.index, line.cells]));
    for (const { line, name } of takenRows({ ...table, problems: [] })) {
      for (const [position, role] of table.layout.roles.entries()) {
        const mended = corrections.cells[keyOfCell(line.index, position)];
        const text = textOf(written.get(line.index)?.[position] ?? '');
        if (role && text && mended) kept = withAnswer(kept, subjectOfCell(role, name, text), mended);
      }
    }
  }
  return kept;
}
