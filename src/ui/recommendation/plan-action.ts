import type { Loadout } from '../../core/fight.ts';
import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { betterDeal, winIfFirst } from '../../planner/choices.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { addScrolls } from '../../state/edits/upgrades.ts';
import { adoptVariant, clearChoice } from '../../state/edits/variants.ts';
import { leftOutReason, type Evening } from '../../planner/evening.ts';
import { edit } from '../editing.ts';
import { foundVariant } from '../variant-actions.ts';
import { nameOf } from '../wording/names.ts';

export interface PlanAction {
  label: string;
  hint: string;
  run(this: void): void;
}

function letGo(planId: string, evening: Evening, quest: Quest): PlanAction | null {
  if (!betterDeal(evening, quest)) return null;
  return {
    label: t('deal.take'),
    hint: t('deal.take.hint'),
    run: () => void edit(planId, clearChoice(quest.id)),
  };
}

const choosing = (quest: Quest, win: Loadout): Edit =>
  adoptVariant(foundVariant(quest.id, win), { isChosen: true, isShown: false });

function fightFirst(planId: string, evening: Evening, quest: Quest): PlanAction | null {
  const win = winIfFirst(evening, quest);
  return (
    win && {
      label: t('leftOut.first'),
      hint: t('leftOut.first.hint'),
      run: () => void edit(planId, choosing(quest, win), t('leftOut.first.done', { name: nameOf(quest) })),
    }
  );
}

/** The win is chosen too, or the evening might spend the new scrolls on another quest. */
function gotScrolls(planId: string, evening: Evening, quest: Quest): PlanAction | null {
  const { spells = [], win } = leftOutReason(evening, quest)?.toGet ?? {};
  if (!win || evening.isImproving) return null;
  return {
    label: t('leftOut.got'),
    hint: t('leftOut.got.hint'),
    run: () =>
      void edit(
        planId,
        inSteps([addScrolls(spells), choosing(quest, win)]),
        t('leftOut.got.done', { name: nameOf(quest) }),
      ),
  };
}

/** The clicks that would give the quest a better plan. The Map has room for the first. */
export function planActions(planId: string, evening: Evening, quest: Quest): PlanAction[] {
  return [letGo, fightFirst, gotScrolls].flatMap((action) => action(planId, evening, quest) ?? []);
}
