// The detector is large. In the app, only the opening of a file may load this module.
import { chardet } from 'jschardet';

/** Czech Excel and older Notepads save in this one. */
const CZECH = 'windows-1250';

export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', CZECH],
    noMatchEncoding: CZECH,
    // The first accent may come late.
    maxBytes: bytes.length + 1,
  });
  // It names no byte order for a marked file, and takes swapped digits for Chinese. The first letter tells.
  const wide = bytes[0]! < bytes[1]! ? 'utf-16be' : 'utf-16le';
  // It names nothing where control characters are many, as in a short file with the end mark of DOS.
  return new TextDecoder(encoding?.toLowerCase().startsWith('utf-16') ? wide : (encoding ?? CZECH)).decode(
    bytes,
  );
}
