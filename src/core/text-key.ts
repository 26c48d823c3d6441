import { fold } from './targets.ts';

const CACHE_SIZE = 100_000;
const keys = new Map<string, string>();

/** Equal for texts that differ only in case, accents, spacing, invisible characters, or the kind of apostrophe or dash. */
export function textKey(text: string): string {
  let key = keys.get(text);
  if (key === undefined) {
    key = fold(text)
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[’‘‚‛ʼʹ′´`＇]/g, "'")
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/\s+/g, ' ')
      // A space between two digits stays, since "Guard 2 1" is not "Guard 21".
      .replace(/(?<!\d) | (?!\d)/g, '');
    if (keys.size >= CACHE_SIZE) keys.clear();
    keys.set(text, key);
  }
  return key;
}
