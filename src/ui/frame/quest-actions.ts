import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { addQuest, duplicateQuest } from '../../state/edits/quests.ts';
import { moveRows, removeRows } from '../../state/edits/rows.ts';
import { newId } from '../../state/ids.ts';
import { current, show } from '../app-state.ts';
import type { MenuItem } from '../common/menu.tsx';
import { nameOf } from '../common/names.ts';
import { edit } from '../editing.ts';

export function showQuest(questId: string): void {
  show({ questId });
}

function focusQuestName(): void {
  requestAnimationFrame(() => document.querySelector<HTMLInputElement>('#quest-name')?.select());
}

export function startQuest(): void {
  const [id, { planId, plan, variant }] = [newId(), current()];
  const name = t('quest.numbered', { number: plan.quests.length + 1 });
  if (!edit(planId, addQuest(id, name, variant?.items ?? []))) return;
  showQuest(id);
  focusQuestName();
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
    { label: t('quest.duplicate'), run: duplicate },
    { label: t('quest.earlier'), isDisabled: place === 0, run: () => move(-1) },
    { label: t('quest.later'), isDisabled: place === quests.length - 1, run: () => move(1) },
    { label: t('quest.delete'), isDangerous: true, run: remove },
  ];
}
