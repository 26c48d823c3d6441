// Monsters, spells and items as a guild shares them: what the game says of each, and nothing of one player's own.
import { differingFacts, factsOf, monstersByKey, ownMonster, storableMonsters } from '../catalog/bestiary.ts';
import { nameKey } from '../catalog/names.ts';
import { pairByName, sameBy } from '../catalog/pairing.ts';
import { hasCosts, SPELL_DEFAULTS } from '../catalog/sample.ts';
import {
  blankPlan,
  compact,
  type Effect,
  type Group,
  type Monster,
  type Plan,
  type Quest,
  type Row,
} from '../core/plan.ts';
import type { Merged, MergeOptions } from './findings.ts';
import { merge } from './merge.ts';

const isNamed = ({ name }: Row): boolean => nameKey(name) !== '';
const withoutNote = ({ note: _note, ...effect }: Effect): Effect => effect;

/** Counts, costs, anointing, ticks and notes are the player's own, and stay behind. */
export function figuresIn(plan: Plan, name: string): Plan {
  return {
    ...blankPlan(name),
    figuresOnly: true,
    bestiary: storableMonsters(plan)
      .filter(isNamed)
      .map((monster, place) => compact({ id: `m${place}`, name: monster.name, ...factsOf(monster) })),
    spells: plan.spells.filter(isNamed).map(({ name: own, stage, maxPerFight, effects }, place) => ({
      id: `s${place}`,
      name: own,
      ...SPELL_DEFAULTS,
      count: 0,
      stage,
      maxPerFight,
      effects: effects.map(withoutNote),
    })),
    items: plan.items
      .filter(isNamed)
      .map(({ name: own, slot, effects }, place) =>
        compact({ id: `i${place}`, name: own, slot, owned: false, effects: effects.map(withoutNote) }),
      ),
  };
}

/** A verdict must not rest on a figure that the player has just said is wrong. A group's own, different figure stays. */
function questsFollowing(plan: Plan, bestiary: readonly Monster[]): Quest[] {
  const followed = (group: Group): Group => {
    const [was, is] = [ownMonster(plan, group.name), monstersByKey(bestiary).get(nameKey(group.name))];
    const facts =
      was && is ? differingFacts(was, is).filter((fact) => !differingFacts(was, group).includes(fact)) : [];
    return facts.length > 0
      ? compact({ ...group, ...Object.fromEntries(facts.map((fact) => [fact, is![fact]])) })
      : group;
  };
  return plan.quests.map((quest) => {
    const groups = quest.groups.map(followed);
    return groups.every((group, place) => group === quest.groups[place]) ? quest : { ...quest, groups };
  });
}

/** Rows meet by name. The two players never knew one version, so every figure that differs is a question. */
export function mergeFigures(plan: Plan, given: Plan, newId: () => string, options?: MergeOptions): Merged {
  const sent = figuresIn(given, '');
  const own = { ...plan, bestiary: storableMonsters(plan) };
  const [theirs, base] = [{ ...own }, { ...own }];
  function take<List extends 'spells' | 'items' | 'bestiary', R extends Plan[List][number]>(
    list: List,
    figuresOf: (row: R, mine?: R) => Partial<R>,
    asNew: Partial<R> = {},
  ): void {
    const [rows, arrived] = [own[list] as R[], sent[list] as R[]];
    const nameOf = ({ name }: R): string => name;
    const pairs = pairByName(
      rows,
      arrived,
      [nameOf, nameOf],
      [sameBy((row: R) => JSON.stringify(figuresOf(row)))],
    );
    const met = new Set(pairs.values());
    theirs[list] = [
      ...rows.map((row) => (pairs.has(row) ? compact({ ...row, ...figuresOf(pairs.get(row)!, row) }) : row)),
      ...arrived.filter((row) => !met.has(row)).map((row) => ({ ...row, ...asNew, id: newId() })),
    ] as Plan[List];
    base[list] = rows.filter((row) => !pairs.has(row)) as Plan[List];
  }
  take(
    'spells',
    ({ stage, maxPerFight, effects }: Plan['spells'][number]) => ({ stage, maxPerFight, effects }),
    hasCosts(plan.spells) ? { unpriced: true } : {},
  );
  take('items', ({ effects }: Plan['items'][number]) => ({ effects }));
  take('bestiary', (monster: Plan['bestiary'][number], mine) =>
    mine && differingFacts(monster, mine).length === 0 ? {} : factsOf(monster),
  );
  const merged = merge({ own, theirs, base }, options);
  // A monster of the map is stored only if the merge changes it.
  const stored = new Set(plan.bestiary);
  const onMap = new Set(own.bestiary.filter((monster) => !stored.has(monster)));
  const bestiary = merged.plan.bestiary.filter((monster) => !onMap.has(monster));
  return { ...merged, plan: { ...merged.plan, bestiary, quests: questsFollowing(plan, bestiary) } };
}
