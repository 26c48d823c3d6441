// Tables know rows by their names, since they have no ids.
import { nameKey } from '../../catalog/names.ts';
import { cached } from '../../core/cached.ts';
import type { Row } from '../../core/plan.ts';

/** By id, how another table names each row. The second of one name is “Name #2”. */
export const referencesTo = cached((rows: readonly Row[]): ReadonlyMap<string, string> => {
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
});

/** An exact spelling goes first: an earlier release's export may tell apart two names that now count as one. */
export function finderIn<R extends Row>(rows: readonly R[]): (reference: string) => R | undefined {
  const references = referencesTo(rows);
  const byKey = new Map(rows.map((row) => [nameKey(references.get(row.id)!), row]));
  const bySpelling = new Map([
    ...rows.toReversed().map((row) => [row.name, row] as const),
    ...rows.map((row) => [references.get(row.id)!, row] as const),
  ]);
  return (reference) => bySpelling.get(reference) ?? byKey.get(nameKey(reference));
}
