import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { checkBytes, LIMITS } from '../limits.ts';
import { fail, InputError } from '../problem.ts';
import { unguardText } from './exchange.ts';
import { addRow, type Cell, type Line, type Sheet } from './sheet.ts';

const MOST_CELLS = 2_000_000;
const MOST_ROWS = 20_000;
// Excel writes these for what is only formatted, often down to its millionth row.
const EMPTY_CELL = /<c r="\w+"[^<>]{0,300}\/>/g;
const EMPTY_ROW = /<row r="\d+"[^<>]{0,300}(\/>|><\/row>)/g;

/** The library builds every cell up to the farthest one, so the extent is checked before it runs. */
function checkExtent(sheet: string): void {
  let [width, height] = [1, 1];
  for (const [, letters = '', row] of sheet.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>/]{0,300}>/g)) {
    width = Math.max(
      width,
      Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0),
    );
    height = Math.max(height, Number(row));
    if (height > MOST_ROWS || width * height > MOST_CELLS) fail('table-too-large', { max: LIMITS.rows });
  }
}

/** The workbook within our limits, and with errors such as #DIV/0! as text: the library reads those as empty. */
function prepared(bytes: Uint8Array): ArrayBuffer {
  let unpacked = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isNeeded = /\.(xml|rels)$/.test(name);
      if (isNeeded) checkBytes((unpacked += originalSize), LIMITS.unpackedWorkbookBytes);
      return isNeeded;
    },
  });
  for (const [name, file] of Object.entries(files)) {
    if (!name.includes('worksheets/')) continue;
    const sheet = strFromU8(file).replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
    checkExtent(sheet);
    files[name] = strToU8(sheet.replace(/(<(?:\w+:)?c\s[^<>]{0,300}\bt=["'])e(["'])/g, '$1str$2'));
  }
  return new Uint8Array(zipSync(files, { level: 0 })).buffer;
}

function cellOf(value: unknown): Cell {
  // Excel itself shows fifteen digits; the rest is the noise of its sums.
  if (typeof value === 'number') return Number(value.toPrecision(15));
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '####' : value.toISOString().slice(0, 10);
  return typeof value === 'string' || typeof value === 'boolean' ? unguardText(String(value).trim()) : '';
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(prepared(bytes));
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
