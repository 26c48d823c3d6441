// When two names mean the same thing.
import { textKey } from '../core/text-key.ts';
import { type CatalogEntry, KNOWN_OWNERS } from './entries.ts';
import { KNOWN_MONSTERS } from './monsters.ts';

const czechKeys = new Map(
  [...Object.values(KNOWN_OWNERS).flat(), ...KNOWN_MONSTERS].flatMap(({ names: { en, cs } }) =>
    // Americans write “Offense” and “Defense”.
    [en, en.replace(/fence$/, 'fense')].map((name) => [textKey(name), textKey(cs)]),
  ),
);

/** Equal for all spellings of one name, and for both languages of a catalogued thing. Empty for no name. */
export function nameKey(name: string): string {
  const key = textKey(name);
  return czechKeys.get(key) ?? key;
}

export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** What the catalogue knows of the name, with its own spelling in the language that the name is in. */
export function catalogued<R>(
  entries: readonly CatalogEntry<R>[],
  name: string,
): (CatalogEntry<R> & { name: string }) | undefined {
  const entry = entries.find(({ names }) => isSameName(names.cs, name));
  return entry && { ...entry, name: entry.names[czechKeys.has(textKey(name)) ? 'en' : 'cs'] };
}
