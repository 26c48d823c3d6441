// A list that is typed or pasted into the column of names becomes rows with counts.
import { findMonster } from '../../catalog/bestiary.ts';
import { isSameName } from '../../catalog/names.ts';
import type { Group, Plan } from '../../core/plan.ts';
import { type ListedMonster, readMonsterList } from '../../io/monster-list.ts';
import type { Remark } from '../../state/edits/edit.ts';
import { newId } from '../../state/ids.ts';
import type { Change } from '../grid/types.ts';

const knownIn =
  (plan: Plan) =>
  (name: string): boolean =>
    findMonster(plan, name) !== undefined;

/** Lines with many commas could pass for CSV. */
export function isMonsterList(plan: Plan, text: string): boolean {
  return !text.includes('\t') && readMonsterList(text, knownIn(plan)).every(({ count }) => count);
}

/** Whether the number in the text of one monster is its count, and not a part of its name. */
function isCounted(plan: Plan, { name, count, trailing }: ListedMonster, change: Change<Group>): boolean {
  const { row, origin, isPasted, isTabbed } = change;
  const isEmptyRow =
    !row || (row.name === '' && [row.count, row.attack, row.defence].every((figure) => figure === null));
  if (count === undefined || !trailing) return count !== undefined;
  if (trailing === 'punctuated') return isEmptyRow || Boolean(isPasted);
  // After Tab the player goes on to type the count.
  return isEmptyRow && origin !== 'form' && (!isTabbed || knownIn(plan)(name));
}

function spread(plan: Plan, change: Change<Group>, remarks: Remark[]): Change<Group>[] {
  const { row, rowId, text } = change;
  const listed = readMonsterList(text, knownIn(plan));
  const [first] = listed;
  if (!first) return [change];
  if (listed.length === 1 && !isCounted(plan, first, change)) {
    if (first.count && knownIn(plan)(first.name)) remarks.push({ code: 'number-in-name', name: text });
    return [change];
  }
  return listed.flatMap(({ name, count }, place): Change<Group>[] => {
    const at = {
      ...(place === 0 ? { row, rowId } : { row: null, rowId: newId() }),
      origin: 'paste',
      isPasted: change.isPasted,
    } as const;
    return [
      { ...at, columnId: 'name', text: findMonster(plan, name)?.name ?? name },
      ...(count ? [{ ...at, columnId: 'count', text: count }] : []),
    ];
  });
}

/** Two pasted columns may have the count first. */
function withNamesFirst(changes: readonly Change<Group>[]): readonly Change<Group>[] {
  const isTurned = changes.every(({ columnId, text }) =>
    columnId === 'name' ? /^\d[\d\s]*$/.test(text) : columnId === 'count' && /\p{L}/u.test(text),
  );
  if (!isTurned || new Set(changes.map(({ columnId }) => columnId)).size < 2) return changes;
  return changes.map((change) => ({ ...change, columnId: change.columnId === 'name' ? 'count' : 'name' }));
}

export function withListsSpread(
  plan: Plan,
  groups: readonly Group[],
  typed: readonly Change<Group>[],
): { changes: Change<Group>[]; remarks: Remark[] } {
  const [all, remarks]: [readonly Change<Group>[], Remark[]] = [withNamesFirst(typed), []];
  const described = new Set(
    all.flatMap(({ columnId, text, rowId }) => (text && columnId !== 'name' ? rowId : [])),
  );
  const changes = all.flatMap((change) => {
    const { columnId, rowId, isPicked, origin } = change;
    // Beside other cells, or taken from a list or from another row, a text is the whole name.
    const isName = described.has(rowId) || isPicked || origin === 'copy' || origin === 'fill';
    const isTaken = (): boolean => groups.some(({ name }) => isSameName(name, change.text));
    return columnId !== 'name' || isName || isTaken() ? change : spread(plan, change, remarks);
  });
  return { changes, remarks };
}
