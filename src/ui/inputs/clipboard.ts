import { writeRows } from '../../io/tables/exchange.ts';

function textOf(node: Element): string {
  return node.textContent.replace(/\s+/g, ' ').trim();
}

/** A merged cell's text goes into its first place, so the cells after it keep their columns. */
function rowsOf(table: HTMLTableElement): string[][] {
  const rows = Array.from(table.rows, (): (string | undefined)[] => []);
  for (const [top, { cells }] of Array.from(table.rows).entries()) {
    let left = 0;
    for (const cell of cells) {
      while (rows[top]![left] !== undefined) left++;
      for (const row of rows.slice(top, top + Math.max(1, cell.rowSpan)))
        for (let across = 0; across < cell.colSpan; across++) row[left + across] = '';
      rows[top]![left] = textOf(cell);
    }
  }
  return rows.map((row) => Array.from(row, (text) => text ?? ''));
}

/** What was pasted, as tab-separated text. Some programs put only HTML on the clipboard. Null if there is no text. */
export function pastedText(data: DataTransfer): string | null {
  const [plain, html] = [data.getData('text/plain'), data.getData('text/html')];
  if (plain || !html) return data.types.includes('text/plain') ? plain : null;
  // A parsed document runs no script and loads nothing.
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const unseen of body.querySelectorAll('style, script')) unseen.remove();
  for (const lineBreak of body.querySelectorAll('br, p, div, li')) lineBreak.after('\n');
  const table = body.querySelector('table');
  return table ? writeRows(rowsOf(table)) : body.textContent.trim().replace(/\s*\n\s*/g, '\n') || null;
}
