// A single change that may make the hero stronger.
import { KNOWN_OWNERS } from './entries.ts';
import { isSameName } from './names.ts';
import type { Names } from './terms.ts';
import { isFilledIn } from '../core/blanks.ts';
import {
  type Ability,
  findRow,
  isOwned,
  MAX_FIGURE,
  type Owner,
  rowById,
  type Setup,
  type Spell,
} from '../core/plan.ts';

export const LIST_OF = { ability: 'abilities', advisor: 'advisors', item: 'items', spell: 'spells' } as const;

/** A level more, an advisor made active, an item come by, or a scroll more. */
export interface Upgrade {
  kind: keyof typeof LIST_OF;
  id: string;
  /** For a catalogued ability that the plan has no row for: that row, at its first level. */
  added?: Ability;
}

export const keyOf = ({ kind, id }: Upgrade): string => `${kind} ${id}`;

/** Those of the plan's own rows. */
export function upgradesOf({ abilities, advisors, items, spells }: Setup): Upgrade[] {
  const of = (kind: Upgrade['kind'], rows: readonly Owner[]): Upgrade[] =>
    rows.map(({ id }) => ({ kind, id }));
  return [
    ...of(
      'ability',
      abilities.filter(({ level, maxLevel = MAX_FIGURE }) => level < maxLevel),
    ),
    ...of(
      'advisor',
      advisors.filter(({ active }) => !active),
    ),
    ...of(
      'item',
      items.filter((item) => !isOwned(item)),
    ),
    ...of('spell', spells),
  ];
}

export function lackedAbilities({ abilities }: Setup, language: keyof Names): Upgrade[] {
  return KNOWN_OWNERS.abilities
    .filter(({ names }) => !abilities.some(({ name }) => isSameName(name, names.cs)))
    .map(({ names, fields }) => {
      let id = names.en;
      while (findRow(abilities, id)) id += '+';
      return { kind: 'ability', id, added: { id, name: names[language], level: 1, effects: [], ...fields } };
    });
}

export function rowOf(plan: Setup, { kind, id, added }: Upgrade): Owner {
  return added ?? rowById<Owner>(plan[LIST_OF[kind]], id);
}

/** The level that an ability gets to. */
export function levelAfter({ abilities }: Setup, { id }: Upgrade): number {
  return (findRow(abilities, id)?.level ?? 0) + 1;
}

/** Nothing can be said of an upgrade whose figures are not known. */
export function isWeighable(plan: Setup, upgrade: Upgrade): boolean {
  return isFilledIn(rowOf(plan, upgrade));
}

export function upgraded<S extends Setup<Spell>>(plan: S, { kind, id, added }: Upgrade): S {
  if (added) return { ...plan, abilities: [...plan.abilities, added] };
  const changed = <O extends Owner>(rows: readonly O[], change: (row: O) => O): O[] =>
    rows.map((row) => (row.id === id ? change(row) : row));
  switch (kind) {
    case 'ability':
      return { ...plan, abilities: changed(plan.abilities, (row) => ({ ...row, level: row.level + 1 })) };
    case 'advisor':
      return { ...plan, advisors: changed(plan.advisors, (row) => ({ ...row, active: true })) };
    case 'item':
      return { ...plan, items: changed(plan.items, ({ owned: _owned, ...row }) => row) };
    case 'spell':
      return {
        ...plan,
        spells: changed(plan.spells, (row) => ({ ...row, count: Math.min(row.count + 1, MAX_FIGURE) })),
      };
  }
}
