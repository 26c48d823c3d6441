// Edits that any list of a plan takes.
import { dequal } from 'dequal/lite';
import { isRemoval, type OwnerList, type Plan, type Row } from '../../core/plan.ts';
import { newId } from '../ids.ts';
import { storeGroups } from './bestiary.ts';
import { spendScrolls } from './diary.ts';
import { defineEdit, findPlace, moveElement, placeIn, removeWhere, rowIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';

/** One of the plan's own lists, or a quest's monsters. */
export type ListAddress = OwnerList | 'quests' | 'variants' | 'bestiary' | 'diary' | { quest: string };

function listIn(plan: Plan, list: ListAddress): Row[] {
  return typeof list === 'string' ? (plan[list] ?? []) : rowIn(plan.quests, list.quest).groups;
}

export function removeRows(list: ListAddress, ids: readonly string[]): Edit {
  return defineEdit((plan, report) => {
    const rows = listIn(plan, list);
    const places = new Set(ids.map((id) => placeIn(rows, id)));
    for (const place of list === 'quests' ? places : []) {
      const { id, name, groups, cast = [] } = snapshot(plan.quests[place]!);
      storeGroups(plan, groups, [], report);
      if (cast.length === 0) continue;
      spendScrolls(plan, cast, { id: newId(), name, quest: id }, report);
      report.remarks.push({ code: 'casts-spent' });
    }
    removeWhere(rows, (_, place) => places.has(place));
  });
}

/** Moves the rows one place, together. At the list's end nothing moves. */
export function moveRows(list: ListAddress, ids: readonly string[], step: -1 | 1): Edit {
  return defineEdit((plan) => {
    const rows = listIn(plan, list);
    const places = ids.map((id) => placeIn(rows, id)).sort((a, b) => (b - a) * step);
    if (places.some((place) => !rows[place + step])) return;
    for (const place of places) moveElement(rows, place, place + step);
  });
}

/** Passive kills and flights round in the order of their list, so that order can change a result. */
function removalOrder(plan: Plan, list: ListAddress): string[] {
  if (list !== 'items' && list !== 'abilities' && list !== 'advisors') return [];
  return plan[list].flatMap(({ id, effects }) => (effects.some(isRemoval) ? id : []));
}

/** Puts the rows into the given order, in the places that they hold. A row that is not named stays where it is. */
export function sortRows(list: ListAddress, ids: readonly string[]): Edit {
  return defineEdit((plan, { remarks }) => {
    const before = removalOrder(plan, list);
    const rows = listIn(plan, list);
    const places = ids.flatMap((id) => findPlace(rows, id) ?? []);
    const sorted = places.map((place) => rows[place]!);
    places.sort((a, b) => a - b).forEach((place, rank) => (rows[place] = sorted[rank]!));
    if (!dequal(removalOrder(plan, list), before)) remarks.push({ code: 'removals-reordered' });
  });
}
