import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { sortRows } from '../../state/edits/rows.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { newId } from '../../state/ids.ts';
import type { GridProps } from '../grid/types.ts';
import { addQuest, duplicateQuest, questAt } from '../../state/edits/quests.ts';
import { tableName } from '../inputs/held-texts.ts';
import { applyChanges, type EditableTable } from '../tables/apply-changes.ts';
import { type EditableColumn, listCommands } from '../tables/columns.ts';
import { openFight } from './map-columns.ts';

export function questTable(
  planId: string,
  quests: readonly Quest[],
  columns: readonly EditableColumn<Quest>[],
): GridProps<Quest> {
  const table: EditableTable<Quest> = {
    name: tableName(planId, 'quests'),
    rows: quests,
    columns,
    makeId: newId,
    blockedBy: (id) => ({ list: 'quests', id }),
    rowAt: questAt,
    addRow: (id) => addQuest(id, ''),
    sortRows: (ids) => sortRows('quests', ids),
  };
  return {
    ...table,
    label: t('map'),
    isTall: true,
    openRow: openFight,
    placeholder: t('add.quests'),
    commands: listCommands(planId, 'quests', (ids) => inSteps(ids.map((id) => duplicateQuest(id, false)))),
    onChange: (changes, unplaced) => applyChanges(table, changes, unplaced),
  };
}
