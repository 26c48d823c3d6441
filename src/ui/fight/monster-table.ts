import type { Group, Quest } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { addGroup, duplicateGroups, groupAt } from '../../state/edits/groups.ts';
import { sortRows } from '../../state/edits/rows.ts';
import { newId } from '../../state/ids.ts';
import { current } from '../app-state.ts';
import type { GridProps } from '../grid/types.ts';
import { tableName } from '../inputs/held-texts.ts';
import { applyChanges, type EditableTable } from '../tables/apply-changes.ts';
import { type EditableColumn, listCommands } from '../tables/columns.ts';
import { withListsSpread } from './listed-monsters.ts';

/** A quest's monsters, for a grid or a phone's list. */
export function monsterTable(
  planId: string,
  { id: quest, groups }: Quest,
  columns: readonly EditableColumn<Group>[],
): GridProps<Group> {
  const table: EditableTable<Group> = {
    name: tableName(planId, 'groups', quest),
    rows: groups,
    columns,
    makeId: newId,
    repeatsNames: true,
    blockedBy: () => ({ list: 'quests', id: quest }),
    rowAt: (plan, id) => groupAt(plan, { quest, id }),
    addRow: (id) => addGroup({ quest, id }),
    sortRows: (ids) => sortRows({ quest }, ids),
  };
  return {
    ...table,
    label: t('list.groups'),
    placeholder: t('add.groups'),
    addLabel: t('add.monster'),
    isQuickEntry: true,
    commands: listCommands(planId, { quest }, (ids) => duplicateGroups(quest, ids)),
    onChange(typed, unplaced) {
      const { changes, remarks } = withListsSpread(current().plan, groups, typed);
      applyChanges(table, changes, unplaced, remarks);
    },
  };
}
