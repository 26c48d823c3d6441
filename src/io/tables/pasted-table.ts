import type { TableId } from '../../core/plan.ts';
import { linesOf, readClipboard } from './exchange.ts';
import { byGuide, headerStrength } from './layout.ts';
import { textOf } from './sheet.ts';

/** Whether text that is pasted into the table is more than cells: it has a header, the guide's layout, or is CSV. */
export function isTable(text: string, into: TableId): boolean {
  const lines = linesOf(readClipboard(text));
  const isCsv =
    lines.every(({ cells }) => cells.length === 1) &&
    /([;,].*){3}/.test(textOf(lines.at(-1)?.cells[0] ?? '').slice(0, 200));
  return (
    lines.length > 1 && (isCsv || headerStrength(lines) > 0 || (into === 'groups' && byGuide(lines) !== null))
  );
}
