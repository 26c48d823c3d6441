import { flushSync } from 'react-dom';
import { create } from 'zustand';
import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { addQuest, duplicateQuest } from '../../state/edits/quests.ts';
import { moveRows, removeRows } from '../../state/edits/rows.ts';
import { newId } from '../../state/ids.ts';
import { current, show } from '../app-state.ts';
import { goToCell, tableName } from '../inputs/held-texts.ts';
import type { MenuItem } from '../overlays/menu.tsx';
import { nameOf } from '../wording/names.ts';
import { showSheet } from './sheet.ts';
import { edit } from '../editing.ts';

/** The id of the quest whose name is being typed. */
export const useRenamedQuest = create<string | null>(() => null);

function rename(questId: string): void {
  flushSync(() => useRenamedQuest.setState(questId, true));
  const input = document.querySelector<HTMLInputElement>('#quest-name');
  input?.focus();
  input?.select();
}

export function goToNewMonster(): void {
  const { planId, quest } = current();
  goToCell(tableName(planId, 'groups', quest?.id), { rowId: '', columnId: 'name' });
}

export function startQuest(): void {
  const [id, { planId, plan }] = [newId(), current()];
  const name = t('quest.numbered', { number: plan.quests.length + 1 });
  if (!edit(planId, addQuest(id, name))) return;
  show({ questId: id });
  showSheet('fight');
  rename(id);
}

export function questMenu(quest: Quest): MenuItem[] {
  const { planId, plan } = current();
  const { quests } = plan;
  const place = quests.findIndex(({ id }) => id === quest.id);
  const move = (step: -1 | 1): unknown => edit(planId, moveRows('quests', [quest.id], step));
  const duplicate = (): unknown => edit(planId, duplicateQuest(quest.id, true));
  const remove = (): unknown =>
    edit(planId, removeRows('quests', [quest.id]), t('deleted', { name: nameOf(quest) }));
  return [
    { label: t('quest.rename'), run: () => rename(quest.id) },
    { label: t('quest.duplicate'), run: duplicate },
    { label: t('quest.earlier'), isDisabled: place === 0, run: () => move(-1) },
    { label: t('quest.later'), isDisabled: place === quests.length - 1, run: () => move(1) },
    { label: t('quest.delete'), isDangerous: true, run: remove },
  ];
}
