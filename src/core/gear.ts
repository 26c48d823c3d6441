// Which gear a hero can put on.
import { isFilledIn } from './blanks.ts';
import { isOwned, type Item, MAX_WORN, type Setup } from './plan.ts';

/** Those that a search may choose from. */
export function usableItems(items: readonly Item[]): Item[] {
  return items.filter((item) => isOwned(item) && isFilledIn(item));
}

export function unownedAmong({ items }: Pick<Setup, 'items'>, worn: readonly string[]): Item[] {
  return items.filter((item) => !isOwned(item) && worn.includes(item.id));
}

export function canWear(plan: Pick<Setup, 'items'>, worn: readonly string[]): boolean {
  return worn.length <= MAX_WORN && unownedAmong(plan, worn).length === 0;
}
