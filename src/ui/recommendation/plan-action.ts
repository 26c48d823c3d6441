import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { betterDeal, winIfFirst } from '../../state/choices.ts';
import { adoptVariant, clearChoice } from '../../state/edits/variants.ts';
import type { Tonight } from '../../state/tonight.ts';
import { edit } from '../editing.ts';
import { foundVariant } from '../variant-actions.ts';
import { nameOf } from '../wording/names.ts';

export interface PlanAction {
  label: string;
  hint: string;
  run(this: void): void;
}

/** The one click that would give the quest a better plan, if there is any. */
export function planAction(planId: string, tonight: Tonight, quest: Quest): PlanAction | null {
  if (betterDeal(tonight, quest))
    return {
      label: t('deal.take'),
      hint: t('deal.take.hint'),
      run: () => void edit(planId, clearChoice(quest.id)),
    };
  const win = winIfFirst(tonight, quest);
  if (!win) return null;
  const choose = adoptVariant(foundVariant(quest.id, win), { isChosen: true, isShown: false });
  return {
    label: t('leftOut.first'),
    hint: t('leftOut.first.hint'),
    run: () => void edit(planId, choose, t('leftOut.first.done', { name: nameOf(quest) })),
  };
}
