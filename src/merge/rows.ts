// Merges a list of rows by their ids: which rows there are, and in what order.
import { dequal } from 'dequal/lite';
import { group as groupBy } from 'd3-array';
import type { Row } from '../core/plan.ts';
import { type Address, mergeFields } from './fields.ts';
import {
  ask,
  type Context,
  eachOf,
  firstOf,
  otherThan,
  type Pair,
  type Party,
  type Place,
  type Three,
} from './findings.ts';

interface Rules<R> {
  /** Merges the fields that need more than a choice of one side's value. */
  settle?(this: void, pair: Pair<R>, address: Address<R>): Partial<R>;
  /** For a row that only this side has kept: whether it has worked on it. */
  isEdited?(this: void, row: R, base: R, party: Party): boolean;
  /** Decides on such a row in place of the usual rule, unless it gives undefined. */
  stays?(this: void, row: R, base: R | undefined, party: Party): boolean | undefined;
}

/** The order of the side that has moved rows. The other side's new rows follow the row that they followed there. */
function mergedOrder(ids: Three<Map<string, unknown>>): string[] {
  const lists = eachOf(ids, (each) => [...each.keys()]);
  const shared = eachOf(lists, (list) =>
    list.filter((id) => ids.own.has(id) && ids.theirs.has(id) && ids.base.has(id)),
  );
  const [isOwnMoved, isTheirsMoved] = [!dequal(shared.own, shared.base), !dequal(shared.theirs, shared.base)];
  const lead = isOwnMoved === isTheirsMoved ? firstOf(lists) : isOwnMoved ? 'own' : 'theirs';
  let anchor: string | undefined;
  const following = groupBy(lists[otherThan(lead)], (id) => (ids[lead].has(id) ? (anchor = id) : anchor));
  return [...(following.get(undefined) ?? []), ...lists[lead].flatMap((id) => following.get(id) ?? id)];
}

/** The result is `own` itself if nothing in it changes. */
export function mergeRows<R extends Row>(
  lists: Three<R[]>,
  place: Place,
  context: Context,
  { settle, stays, isEdited = (row, base) => !dequal(row, base) }: Rules<R> = {},
): R[] {
  const byId = eachOf(lists, (rows) => new Map(rows.map((row) => [row.id, row])));
  const merged = mergedOrder(byId).flatMap((id): R | [] => {
    const { own, theirs, base } = eachOf(byId, (rows) => rows.get(id));
    const address = { ...place, key: [place.list, place.quest?.id, id].join(' ') };
    if (own && theirs) {
      if (dequal(own, theirs)) return own;
      return mergeFields({ own, theirs, base }, address, context, settle?.({ own, theirs, base }, address));
    }
    const [row, party] = own ? [own, 'own' as const] : [theirs!, 'theirs' as const];
    const ruling = stays?.(row, base, party);
    if (ruling !== undefined) return ruling ? row : [];
    const isKept = !base || isEdited(row, base, party);
    let answer = isKept ? party : otherThan(party);
    if (context.isBaseOld && place.list !== 'diary')
      answer = ask(context, { ...address, rows: { own, theirs }, answer });
    else if (base && isKept) context.notes.push({ code: 'kept', name: row.name });
    return answer === party ? row : [];
  });
  return merged.length === lists.own.length && merged.every((row, index) => row === lists.own[index])
    ? lists.own
    : merged;
}
