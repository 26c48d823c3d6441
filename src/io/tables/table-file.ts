import { kindOfFile } from '../file-kind.ts';
import { checkBytes } from '../limits.ts';
import { fail, InputError } from '../problem.ts';
import { readDelimited } from './delimited.ts';
import type { Sheet } from './sheet.ts';

/** Each reader loads only for a file of its kind. A zip is told by its parts, whose order and media type programs do not keep. */
async function readerFor(
  bytes: Uint8Array,
  isZip: boolean,
): Promise<(bytes: Uint8Array) => Sheet[] | Promise<Sheet[]>> {
  if (!isZip) return (await import('./workbook-xls.ts')).readXls;
  const { isOds } = await import('./workbook-sheet.ts');
  return isOds(bytes)
    ? (await import('./workbook-ods.ts')).readOds
    : (await import('./workbook.ts')).readWorkbook;
}

async function readSheets(bytes: Uint8Array, isZip: boolean): Promise<Sheet[]> {
  const read = await readerFor(bytes, isZip);
  try {
    return await read(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return fail('damaged-workbook');
  }
}

/** By the content, whatever the file is called. Gives only sheets that hold something, and at least one has no problem. */
export async function readTableFile(bytes: Uint8Array): Promise<Sheet[]> {
  checkBytes(bytes.length);
  const kind = kindOfFile(bytes);
  if (kind === 'markup') fail('web-page');
  if (kind === 'text' || kind === 'json') {
    const { decodeText } = await import('../decode.ts');
    const text = decodeText(bytes);
    return kind === 'json' && /"\s*:/.test(text) ? fail('json-not-table') : [readDelimited(text)];
  }
  const sheets = (await readSheets(bytes, kind === 'zip')).filter(
    ({ rows, problem }) => rows.length > 0 || problem,
  );
  if (sheets.some(({ problem }) => !problem)) return sheets;
  throw new InputError(sheets[0]?.problem ?? { code: 'empty-file', details: {} });
}
