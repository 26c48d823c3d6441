// The monsters that a plan knows by name.
import { MAX_ROWS, type Monster, type Plan } from './plan.ts';
import { fold } from './targets.ts';

/** The form in which monsters' names are compared: no case, accents or spare spaces. */
export function monsterKey(name: string): string {
  return fold(name).replace(/\s+/g, ' ');
}

export function isComplete({ name, attack, defence }: Monster): boolean {
  return attack !== null && defence !== null && monsterKey(name) !== '';
}

/** Of several monsters with one name, the latest quest's counts, and then the latest fight's. */
function gather(plan: Plan): Monster[] {
  const fought = [...(plan.fights ?? []), ...(plan.diary ?? [])].flatMap((line) => line.plan?.quests ?? []);
  const spellIds = new Set(plan.spells.map(({ id }) => id));
  const found = new Map<string, Monster>();
  for (const group of [...fought, ...plan.quests].reverse().flatMap(({ groups }) => groups)) {
    const { name, kinds, size, attack, defence } = group;
    if (found.size === MAX_ROWS || !isComplete(group) || found.has(monsterKey(name))) continue;
    const marks = group.marks?.filter((id) => spellIds.has(id));
    found.set(monsterKey(name), {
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
