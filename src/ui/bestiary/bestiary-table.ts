import { bestiaryOf, ownMonster } from '../../catalog/bestiary.ts';
import { findRow, type Monster } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import {
  addMonster,
  duplicateMonsters,
  inBestiary,
  monsterAt,
  renameGroups,
} from '../../state/edits/bestiary.ts';
import { sortRows } from '../../state/edits/rows.ts';
import { newId } from '../../state/ids.ts';
import { questsHolding } from '../../state/mismatches.ts';
import { current } from '../app-state.ts';
import { edit } from '../editing.ts';
import type { GridProps } from '../grid/types.ts';
import { tableName } from '../inputs/held-texts.ts';
import { notify } from '../messages/notices.tsx';
import { applyChanges, type EditableTable } from '../tables/apply-changes.ts';
import { type EditableColumn, listCommands } from '../tables/columns.ts';

/** Quests find their monster by its name, so only this moment knows which of them a new name concerns. */
function offerRenaming({ id, name: old }: Monster): void {
  const { planId, plan } = current();
  const name = findRow(bestiaryOf(plan), id)?.name;
  if (!name || name === old) return;
  const heir = ownMonster({ ...plan, quests: [] }, old);
  const count = questsHolding(plan, old).length;
  if (count === 0 || (heir && heir.id !== id)) return;
  const run = (): void => void edit(planId, renameGroups(old, name), t('bestiary.corrected', { count }));
  notify(t('bestiary.renamed', { count, old }), {
    actions: [{ label: t('bestiary.rename', { name }), run }],
  });
}

export function bestiaryTable(
  planId: string,
  monsters: readonly Monster[],
  columns: readonly EditableColumn<Monster>[],
): GridProps<Monster> {
  const table: EditableTable<Monster> = {
    name: tableName(planId, 'bestiary'),
    rows: monsters,
    columns,
    makeId: newId,
    rowAt: monsterAt,
    addRow: addMonster,
    sortRows: (ids) => sortRows('bestiary', ids),
    within: inBestiary,
  };
  return {
    ...table,
    label: t('list.bestiary'),
    placeholder: t('bestiary.add'),
    commands: listCommands(planId, 'bestiary', duplicateMonsters, inBestiary),
    onChange(changes, unplaced) {
      applyChanges(table, changes, unplaced);
      if (changes.length === 1 && changes[0]?.row) offerRenaming(changes[0].row);
    },
  };
}
