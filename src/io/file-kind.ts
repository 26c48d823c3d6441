// What a file is, by its first bytes and whatever it is called.

/** What a file dialog offers. */
export const TABLE_FILES = '.xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt';

/** Enough to tell. */
export const HEAD_BYTES = 1024;

export function kindOfFile(head: Uint8Array): 'xlsx' | 'ods' | 'xls' | 'json' | 'text' {
  const start = String.fromCharCode(...head.subarray(0, HEAD_BYTES));
  if (start.startsWith('\xD0\xCF\x11\xE0')) return 'xls';
  // An ods begins with its media type, unpacked.
  if (start.startsWith('PK\x03\x04')) return start.includes('mimetype') ? 'ods' : 'xlsx';
  // Past a byte-order mark, and the zeros of UTF-16.
  return /^[\xEF\xBB\xBF\xFE\xFF\s]*(\{|\[\s*[{\]])/.test(start.replaceAll('\0', '')) ? 'json' : 'text';
}
