import { checkBytes } from '../limits.ts';
import { fail, InputError } from '../problem.ts';
import { readDelimited } from './delimited.ts';
import type { Sheet } from './sheet.ts';

/** By the content, whatever the file is called. Gives only sheets that hold something, and at least one has no problem. */
export async function readTableFile(bytes: Uint8Array): Promise<Sheet[]> {
  checkBytes(bytes.length);
  const beginsWith = (...signature: number[]): boolean =>
    signature.every((byte, index) => bytes[index] === byte);
  if (beginsWith(0xd0, 0xcf, 0x11, 0xe0)) fail('old-workbook');
  if (!beginsWith(0x50, 0x4b, 0x03, 0x04)) {
    const { decodeText } = await import('../decode.ts');
    return [readDelimited(decodeText(bytes))];
  }
  const { readWorkbook } = await import('./workbook.ts');
  const sheets = (await readWorkbook(bytes)).filter(({ rows, problem }) => rows.length > 0 || problem);
  if (sheets.some(({ problem }) => !problem)) return sheets;
  throw new InputError(sheets[0]?.problem ?? { code: 'empty-file', details: {} });
}
