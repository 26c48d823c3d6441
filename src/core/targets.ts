import { cached } from './cached.ts';
import { type Group, type Item, type Owner, OWNER_LISTS, type Plan, type Target } from './plan.ts';

const CACHE_SIZE = 5000;
const folded = new Map<string, string>();

/** The form in which kinds and slots are compared: no case, accents or outer spaces. */
export function fold(text: string): string {
  let result = folded.get(text);
  if (result === undefined) {
    result = text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();
    if (folded.size >= CACHE_SIZE) folded.clear();
    folded.set(text, result);
  }
  return result;
}

export function isTargeted(target: Target | undefined): target is Target {
  return Boolean(target?.kinds?.length || target?.sizes?.length || target?.marked);
}

export function matches(group: Group, target: Target, spellId: string): boolean {
  const { kinds, sizes, marked } = target;
  if (kinds?.length && !kinds.some((kind) => group.kinds?.some((own) => fold(own) === fold(kind))))
    return false;
  if (sizes?.length && !(group.size && sizes.includes(group.size))) return false;
  return !marked || Boolean(group.marks?.includes(spellId));
}

/** Undefined until the player has said how many of the group the spell killed. */
export function killsIn({ killedBy }: Group, spellId: string): number | undefined {
  return killedBy?.find(({ spell }) => spell === spellId)?.count;
}

/** Items without a slot never clash. */
export function sharesSlot(a: Item, b: Item): boolean {
  return Boolean(a.slot && b.slot && fold(a.slot) === fold(b.slot));
}

export function kindsTargetedBy(owners: readonly Owner[]): string[] {
  return owners.flatMap(({ effects }) => effects.flatMap(({ against }) => against?.kinds ?? []));
}

/** Every kind that a monster has or an effect targets, each once. */
export const kindsIn = cached((plan: Plan): string[] => {
  const monsters = [...plan.quests.flatMap(({ groups }) => groups), ...plan.bestiary];
  const targeted = OWNER_LISTS.flatMap((list) => kindsTargetedBy(plan[list]));
  return [...new Set([...monsters.flatMap(({ kinds = [] }) => kinds), ...targeted])];
});
