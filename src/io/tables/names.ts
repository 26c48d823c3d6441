// Tables know rows by their names, since they have no ids.
import { KNOWN_OWNERS } from '../../catalog/entries.ts';
import { KNOWN_MONSTERS } from '../../catalog/monsters.ts';
import { monsterKey } from '../../catalog/bestiary.ts';
import type { Row } from '../../core/plan.ts';

const czechNames = new Map(
  [...Object.values(KNOWN_OWNERS).flat(), ...KNOWN_MONSTERS].map(({ names }) => [
    monsterKey(names.en),
    monsterKey(names.cs),
  ]),
);

/** The same for a name in any case, with or without accents and, if it is a known one, in either language. */
export function nameKey(name: string): string {
  const key = monsterKey(name);
  return czechNames.get(key) ?? key;
}

/** By id, how another table names each row. The second of one name is “Name #2”. */
export function referencesTo(rows: readonly Row[]): Map<string, string> {
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();
  const referenceOf = (name: string): string => {
    let [reference, number] = [name, lastNumbers.get(nameKey(name)) ?? 1];
    while (taken.has(nameKey(reference))) reference = `${name} #${++number}`;
    lastNumbers.set(nameKey(name), number);
    taken.add(nameKey(reference));
    return reference;
  };
  return new Map(rows.map(({ id, name }) => [id, referenceOf(name)]));
}

export function finderIn<R extends Row>(rows: readonly R[]): (reference: string) => R | undefined {
  const references = referencesTo(rows);
  const byKey = new Map(rows.map((row) => [nameKey(references.get(row.id)!), row]));
  return (reference) => byKey.get(nameKey(reference));
}
