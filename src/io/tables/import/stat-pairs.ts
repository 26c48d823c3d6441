// Players write attack and defence in one cell, as the game does: “8/6” under “Ú/O”.
import { plainVocabulary } from '../headers.ts';
import { HEADER_DEPTH, isNumeric } from '../layout.ts';
import { type Sheet, type SheetCell, widthOf } from '../sheet.ts';

const halvesOf = (cell: SheetCell = ''): string[] =>
  typeof cell === 'string' ? cell.split('/').map((half) => half.trim()) : [];

function isHeader(cell: SheetCell): boolean {
  const roles = halvesOf(cell).map((half) => plainVocabulary('groups')(half)?.role);
  return roles.join() === 'attack,defence';
}

/** The defence moves to a new last column, so that every other cell keeps its address. */
export function withPairsParted(sheet: Sheet): Sheet {
  const column = sheet.rows
    .slice(0, HEADER_DEPTH)
    .map(({ cells }) => cells.findIndex(isHeader))
    .find((position) => position >= 0);
  if (column === undefined) return sheet;
  const width = widthOf(sheet.rows);
  const rows = sheet.rows.map((line) => {
    const halves = halvesOf(line.cells[column]);
    if (halves.length !== 2 || !(halves.every(isNumeric) || isHeader(line.cells[column]!))) return line;
    const cells = Array.from({ length: width }, (_, position) => line.cells[position] ?? '');
    return { ...line, cells: [...cells.with(column, halves[0]!), halves[1]!] };
  });
  return { ...sheet, rows };
}
