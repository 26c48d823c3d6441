// What a fight has brought, as players list it: `2x Rez, 1x Kletba`.
import { KNOWN_SPELLS } from '../../catalog/entries.ts';
import { catalogued, isSameName } from '../../catalog/names.ts';
import { type Item, MAX_FIGURE, type Plan, type Row, type Spell } from '../../core/plan.ts';
import { checkRange, RANGES } from '../../io/limits.ts';
import { readMonsterList } from '../../io/monster-list.ts';
import { fail, snippet } from '../../io/problem.ts';
import { newId } from '../ids.ts';
import { noteLoot } from './diary.ts';
import { addOwner, changeOwner, replaceOwner } from './owners.ts';
import { inSteps, type Step } from './steps.ts';

export interface Loot {
  name: string;
  count: number;
  /** The plan's own spell, or else its item, of that name. With neither, it is a new spell. */
  spell?: Spell;
  item?: Item;
}

/** Throws InputError for a count that cannot be one. */
export function readLoot({ spells, items }: Plan, text: string): Loot[] {
  const find = <R extends Row>(rows: R[], name: string): R | undefined =>
    rows.find((row) => isSameName(row.name, name));
  // A name that is new must not swallow the rest of the list.
  const isName = (name: string): boolean =>
    Boolean(find<Row>([...spells, ...items], name)) || !/[,;\d]/.test(name);
  return readMonsterList(text, isName)
    .filter(({ name }) => name !== '')
    .map(({ name, count = '1' }) => {
      const spell = find(spells, name);
      if (!spell && !find(items, name) && !isName(name)) fail('not-loot', { value: snippet(name) });
      return {
        name,
        count: checkRange(Number(count), RANGES.count),
        spell,
        item: spell ? undefined : find(items, name),
      };
    });
}

/** A new spell gets what the catalogue knows of it. */
export function addLoot({ name, count, item }: Loot, lineId: string): Step {
  return (plan) => {
    if (item) return changeOwner('items', item.id, { owned: undefined });
    const own = plan.spells.find((spell) => isSameName(spell.name, name));
    if (own)
      return inSteps([
        changeOwner('spells', own.id, { count: Math.min(own.count + count, MAX_FIGURE) }),
        noteLoot(lineId, own.name, count),
      ]);
    const [id, known] = [newId(), catalogued(KNOWN_SPELLS, name)];
    return inSteps([
      addOwner('spells', id),
      replaceOwner('spells', id, { ...known?.fields, name: known?.name ?? name }),
      changeOwner('spells', id, { count }),
      noteLoot(lineId, known?.name ?? name, count),
    ]);
  };
}
