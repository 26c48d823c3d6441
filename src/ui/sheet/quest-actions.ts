import { findRow, type Quest } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { addQuest, duplicateQuest, removeQuests } from '../../state/edits/quests.ts';
import { moveRows } from '../../state/edits/rows.ts';
import { newId } from '../../state/ids.ts';
import { current, edit, library, notifyWithUndo } from '../app-state.ts';
import type { MenuItem } from '../common/menu.tsx';
import { nameOf } from '../common/names.ts';

export function showQuest(questId: string): void {
  library.show({ questId, variantId: undefined });
}

function focusQuestName(): void {
  requestAnimationFrame(() => document.querySelector<HTMLInputElement>('#quest-name')?.select());
}

export function startQuest(): void {
  const [id, { plan: before, variant }] = [newId(), current()];
  if (
    !edit((plan) =>
      addQuest(plan, id, t('quest.numbered', { number: before.quests.length + 1 }), variant?.items ?? []),
    )
  )
    return;
  showQuest(id);
  focusQuestName();
}

export function questMenu(quest: Quest): MenuItem[] {
  const { quests } = current().plan;
  const place = quests.indexOf(findRow(quests, quest.id)!);
  const move = (step: -1 | 1): void => {
    showQuest(quest.id);
    edit((plan) => moveRows(plan.quests, [quest.id], step));
  };
  const duplicate = (): void => {
    const id = newId();
    if (edit((plan) => duplicateQuest(plan, quest.id, id))) showQuest(id);
  };
  const remove = (): void => {
    edit((plan) => removeQuests(plan, [quest.id]));
    notifyWithUndo(t('deleted', { name: nameOf(quest) }));
  };
  return [
    { label: t('quest.duplicate'), run: duplicate },
    { label: t('quest.earlier'), isDisabled: place === 0, run: () => move(-1) },
    { label: t('quest.later'), isDisabled: place === quests.length - 1, run: () => move(1) },
    { label: t('quest.delete'), isDangerous: true, run: remove },
  ];
}
