import { kindOfFile } from '../file-kind.ts';
import { checkBytes } from '../limits.ts';
import { fail, InputError } from '../problem.ts';
import { readDelimited } from './delimited.ts';
import type { Sheet } from './sheet.ts';

type Reader = (bytes: Uint8Array) => Sheet[] | Promise<Sheet[]>;

/** Each loads only for a file of its kind. */
const READERS: Record<'xlsx' | 'ods' | 'xls', () => Promise<Reader>> = {
  xlsx: async () => (await import('./workbook.ts')).readWorkbook,
  ods: async () => (await import('./workbook-ods.ts')).readOds,
  xls: async () => (await import('./workbook-xls.ts')).readXls,
};

async function readSheets(read: Reader, bytes: Uint8Array): Promise<Sheet[]> {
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
  if (kind === 'text' || kind === 'json') {
    const { decodeText } = await import('../decode.ts');
    return [readDelimited(decodeText(bytes))];
  }
  const sheets = (await readSheets(await READERS[kind](), bytes)).filter(
    ({ rows, problem }) => rows.length > 0 || problem,
  );
  if (sheets.some(({ problem }) => !problem)) return sheets;
  throw new InputError(sheets[0]?.problem ?? { code: 'empty-file', details: {} });
}
