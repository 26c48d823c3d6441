// The monsters that a plan knows by name.
import { MAX_ROWS, type Monster, type Plan } from '../core/plan.ts';
import { fold } from '../core/targets.ts';
import { nameKey } from './names.ts';

export function isComplete({ name, attack, defence }: Monster): boolean {
  return attack !== null && defence !== null && nameKey(name) !== '';
}

/** Of several monsters with one name, the latest quest's counts, and then the latest fight's. */
function gather(plan: Plan): Monster[] {
  const fought = [...(plan.fights ?? []), ...(plan.diary ?? [])].flatMap((line) => line.plan?.quests ?? []);
  const spellIds = new Set(plan.spells.map(({ id }) => id));
  const found = new Map<string, Monster>();
  for (const group of [...fought, ...plan.quests].reverse().flatMap(({ groups }) => groups)) {
    const { name, kinds, size, attack, defence } = group;
    if (found.size === MAX_ROWS || !isComplete(group) || found.has(nameKey(name))) continue;
    const marks = group.marks?.filter((id) => spellIds.has(id));
    found.set(nameKey(name), {
      // Not random: a row on screen must keep its id when the first edit stores the list.
      id: `m${found.size + 1}`,
      name,
      ...(kinds && { kinds }),
      ...(size && { size }),
      ...(marks?.length ? { marks } : null),
      attack,
      defence,
    });
  }
  return [...found.keys()].sort().map((key) => found.get(key)!);
}

const gathered = new WeakMap<Plan, Monster[]>();

/** The stored list or, if there is none, the complete monsters of the quests and past fights. For an immutable plan. */
export function bestiaryOf(plan: Plan): Monster[] {
  if (plan.bestiary) return plan.bestiary;
  if (!gathered.has(plan)) gathered.set(plan, gather(plan));
  return gathered.get(plan)!;
}

const indexes = new WeakMap<readonly Monster[], Map<string, Monster>>();

/** By `nameKey`. Of two rows with one name, the first counts. For an immutable list. */
export function monstersByKey(monsters: readonly Monster[]): ReadonlyMap<string, Monster> {
  if (!indexes.has(monsters)) {
    const index = new Map(monsters.toReversed().map((monster) => [nameKey(monster.name), monster]));
    index.delete('');
    indexes.set(monsters, index);
  }
  return indexes.get(monsters)!;
}

/** What a monster is, whichever quest it stands in. */
export const FACTS = ['attack', 'defence', 'kinds', 'size'] as const;
export type Fact = (typeof FACTS)[number];
export type Facts = Pick<Monster, Fact>;

/** Every key is there, so that assigning them also clears what the monster lacks. */
export function factsOf({ kinds, size, attack, defence }: Facts): Facts {
  return { kinds, size, attack, defence };
}

export function differingFacts(a: Facts, b: Facts): Fact[] {
  const comparable = (value: Facts[Fact]) => (Array.isArray(value) ? value.map(fold).sort().join() : value);
  return FACTS.filter((fact) => comparable(a[fact]) !== comparable(b[fact]));
}
