// The monsters that a plan knows by name.
import { rollup } from 'd3-array';
import { cached } from '../core/cached.ts';
import {
  compact,
  type Fact,
  FACTS,
  type Facts,
  type Group,
  MAX_ROWS,
  type Monster,
  NO_FACTS,
  type Plan,
  type Quest,
} from '../core/plan.ts';
import { fold } from '../core/targets.ts';
import { textKey } from '../core/text-key.ts';
import { KNOWN_MONSTERS } from './monsters.ts';
import { catalogued, nameKey } from './names.ts';
import { isSlip } from './near.ts';

export function isComplete({ name, attack, defence }: Monster): boolean {
  return attack !== null && defence !== null && nameKey(name) !== '';
}

/** The group as a row of the bestiary. Its count and note belong to its quest. */
export function monsterOf(group: Monster, id: string): Monster {
  const { name, marks } = group;
  return compact({ id, name, ...factsOf(group), marks });
}

/** By `nameKey`. Of two rows with one name, the first counts. */
export const monstersByKey = cached((monsters: readonly Monster[]): ReadonlyMap<string, Monster> => {
  const named = monsters.filter(({ name }) => nameKey(name) !== '');
  return rollup(
    named,
    ([first]) => first!,
    ({ name }) => nameKey(name),
  );
});

export const completeByKey = cached((groups: readonly Group[]) => monstersByKey(groups.filter(isComplete)));

type Known = Pick<Plan, 'bestiary' | 'quests'>;

/** The stored monster of that name, or else the first complete group on the map. */
export function ownMonster({ bestiary, quests }: Known, name: string): Monster | undefined {
  const key = nameKey(name);
  let monster = monstersByKey(bestiary).get(key);
  for (const { groups } of quests) monster ??= completeByKey(groups).get(key);
  return monster;
}

/** The player's own monster of that name, or else the catalogue's. The name is spelt in the language of the given one. */
export function findMonster(plan: Known, name: string): (Facts & { name: string }) | undefined {
  const own = ownMonster(plan, name);
  if (own && textKey(own.name) === textKey(name)) return own;
  const entry = catalogued(KNOWN_MONSTERS, name);
  return entry && { ...factsOf(own ?? entry.fields), name: entry.name };
}

/**
 * Whether the name mends a slip in a row whose figures are all that the player has of that monster.
 * The catalogue's figures must not replace those.
 */
export function mendsSlip(plan: Known, slip: string, name: string): boolean {
  return isSlip(slip, name) && !ownMonster(plan, name) && !catalogued(KNOWN_MONSTERS, slip);
}

// A monster that is known from the map gets an id from its name, and keeps that id once it is stored.
const MAP_ID = 'map:';

function onMapOnly(stored: readonly Monster[], quests: readonly Quest[]): Monster[] {
  const ids = new Set(stored.map(({ id }) => id));
  const groups = quests.flatMap((quest) => [...completeByKey(quest.groups).values()]);
  return [...monstersByKey(groups)]
    .flatMap(([key, group]) => {
      if (monstersByKey(stored).has(key)) return [];
      const stem = MAP_ID + textKey(group.name).slice(0, 60);
      let id = stem;
      for (let number = 2; ids.has(id); number++) id = `${stem} ${number}`;
      ids.add(id);
      return monsterOf(group, id);
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The map's monsters lead, in the order of their ids. So a row stays in its place when an edit stores it. */
function merged(stored: readonly Monster[], onMap: Monster[]): Monster[] {
  const rows = stored.flatMap((row) => {
    const later = row.id.startsWith(MAP_ID) ? onMap.findIndex(({ id }) => id > row.id) : -1;
    return [...onMap.splice(0, later < 0 ? onMap.length : later), row];
  });
  return [...rows, ...onMap];
}

const listed = new WeakMap<readonly Quest[], { stored: readonly Monster[]; monsters: Monster[] }>();

/** The stored monsters, and those on the map whose names are not stored. For immutable lists. */
export function bestiaryOf({ bestiary: stored, quests }: Known): Monster[] {
  if (listed.get(quests)?.stored !== stored)
    listed.set(quests, { stored, monsters: merged(stored, onMapOnly(stored, quests)) });
  return listed.get(quests)!.monsters;
}

/** The bestiary without those of the map's monsters that a stored list would have no room for. */
export function storableMonsters(plan: Known): Monster[] {
  const stored = new Set(plan.bestiary);
  let room = MAX_ROWS - stored.size;
  return bestiaryOf(plan).filter((monster) => stored.has(monster) || room-- > 0);
}

/** The facts that the monster lacks and the source has. */
export function factsLacked(monster: Facts, source: Facts): Partial<Facts> {
  const lacked = FACTS.filter((fact) => (monster[fact] ?? null) === null && (source[fact] ?? null) !== null);
  return Object.fromEntries(lacked.map((fact) => [fact, source[fact]]));
}

/** Every key is there, so that assigning them also clears what the monster lacks. */
export function factsOf(monster: Partial<Facts>): Facts {
  return { ...NO_FACTS, ...Object.fromEntries(FACTS.map((fact) => [fact, monster[fact] ?? NO_FACTS[fact]])) };
}

export function differingFacts(a: Facts, b: Facts): Fact[] {
  const comparable = (value: Facts[Fact]) => (Array.isArray(value) ? value.map(fold).sort().join() : value);
  return FACTS.filter((fact) => comparable(a[fact]) !== comparable(b[fact]));
}
