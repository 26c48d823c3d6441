// What a file is, by its first bytes and whatever it is called.

/** What a file dialog offers. */
export const TABLE_FILES = '.xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt';

/** Enough to tell. */
export const HEAD_BYTES = 1024;

export function kindOfFile(head: Uint8Array): 'zip' | 'xls' | 'json' | 'markup' | 'text' {
  const start = String.fromCharCode(...head.subarray(0, HEAD_BYTES));
  if (start.startsWith('\xD0\xCF\x11\xE0')) return 'xls';
  if (start.startsWith('PK\x03\x04')) return 'zip';
  // Past a byte-order mark, and the zeros of UTF-16.
  const text = start.replaceAll('\0', '').replace(/^[\xEF\xBB\xBF\xFE\xFF\s]*/, '');
  if (/^(<([!?]|(html|head|body|meta|table|div|style)\b)|MIME-Version:)/i.test(text)) return 'markup';
  return /^(\{|\[\s*[{\]])/.test(text) ? 'json' : 'text';
}
