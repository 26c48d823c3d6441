import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { checkBytes, LIMITS } from '../limits.ts';
import { fail, InputError } from '../problem.ts';
import { addRow, type Cell, type Line, type Sheet } from './sheet.ts';

const MOST_CELLS = 2_000_000;
const MOST_ROWS = 20_000;

/** The library builds every cell up to the farthest one, so the extent is checked before it runs. */
function checkExtent(bytes: Uint8Array): void {
  let unpacked = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(xml|rels)$/.test(name)) checkBytes((unpacked += originalSize), LIMITS.unpackedWorkbookBytes);
      return name.includes('worksheets/');
    },
  });
  for (const file of Object.values(files)) {
    let [width, height] = [1, 1];
    for (const [, letters = '', row] of strFromU8(file).matchAll(
      /\sr=["']([A-Z]*)(\d+)["'][^<>/]{0,300}>/g,
    )) {
      width = Math.max(
        width,
        Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0),
      );
      height = Math.max(height, Number(row));
      if (height > MOST_ROWS || width * height > MOST_CELLS) fail('table-too-large', { max: LIMITS.rows });
    }
  }
}

function cellOf(value: unknown): Cell {
  // Excel itself shows fifteen digits; the rest is the noise of its sums.
  if (typeof value === 'number') return Number(value.toPrecision(15));
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '####' : value.toISOString().slice(0, 10);
  return typeof value === 'string' || typeof value === 'boolean' ? String(value).trim() : '';
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkExtent(bytes);
    const sheets = await readXlsxFile(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => {
      const rows: Line[] = [];
      data.forEach((cells, index) => addRow(rows, index, cells.map(cellOf)));
      return { name: sheet, rows, delimiter: null };
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    return fail('damaged-workbook');
  }
}
