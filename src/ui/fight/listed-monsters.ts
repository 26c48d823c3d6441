// A list that is typed or pasted into the column of names becomes rows with counts.
import type { Group } from '../../core/plan.ts';
import { readMonsterList } from '../../io/monster-list.ts';
import { newId } from '../../state/ids.ts';
import type { Change } from '../grid/types.ts';
import { findMonster } from '../tables/known-monsters.ts';

const isKnown = (name: string): boolean => findMonster(name) !== undefined;

/** Lines with many commas could pass for CSV. */
export function isMonsterList(text: string): boolean {
  return !text.includes('\t') && readMonsterList(text, isKnown).every(({ count }) => count);
}

function spread(change: Change<Group>): Change<Group>[] {
  const { row, rowId, text, isTabbed } = change;
  const listed = readMonsterList(text, isKnown);
  const [first] = listed;
  if (!first) return [change];
  // "Strážce 2" is a name where the row has its count, or the player goes on to type it.
  if (listed.length === 1 && (!first.count || (first.isDoubtful && (isTabbed || row?.name)))) return [change];
  return listed.flatMap(({ name, count }, place) => {
    const at = place === 0 ? { row, rowId } : { row: null, rowId: newId() };
    return [
      // Like a pick, it leaves nothing of another monster in the row.
      { ...at, columnId: 'name', text: name, isPicked: true },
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

export function withListsSpread(typed: readonly Change<Group>[]): Change<Group>[] {
  const changes = withNamesFirst(typed);
  const rowsWith = (isWanted: (columnId: string) => boolean): Set<string> =>
    new Set(changes.filter(({ columnId, text }) => text && isWanted(columnId)).map(({ rowId }) => rowId));
  const counted = rowsWith((columnId) => columnId === 'count');
  const described = rowsWith((columnId) => columnId !== 'count' && columnId !== 'name');
  return changes.flatMap((change) => {
    if (change.columnId !== 'name' || change.isPicked || described.has(change.rowId)) return change;
    // Beside its count, a text is the whole name.
    return counted.has(change.rowId) ? { ...change, isPicked: true } : spread(change);
  });
}
