import { createElement } from 'react';
import type { Loadout } from '../../core/fight.ts';
import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { betterDeal, winIfFirst } from '../../planner/choices.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { addScrolls } from '../../state/edits/upgrades.ts';
import { adoptVariant, clearChoice } from '../../state/edits/variants.ts';
import { type Evening, leftOutReason } from '../../planner/evening.ts';
import { edit } from '../editing.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { ScrollsDialog } from '../spells/ScrollsDialog.tsx';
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
  const key = leftOutReason(evening, quest)?.why === 'no-reserve' ? 'leftOut.anyway' : 'leftOut.first';
  return (
    win && {
      label: t(key),
      hint: t(`${key}.hint`),
      run: () => void edit(planId, choosing(quest, win), t(`${key}.done`, { name: nameOf(quest) })),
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

function enterScrolls(planId: string, evening: Evening, quest: Quest): PlanAction | null {
  if (evening.plan.spells.length > 0 || leftOutReason(evening, quest)?.why !== 'too-weak') return null;
  return {
    label: t('scrolls.enter'),
    hint: t('scrolls.hint'),
    run: () => openDialog(createElement(ScrollsDialog, { planId })),
  };
}

/** The clicks that would give the quest a better plan. The Map has room for the first. */
export function planActions(planId: string, evening: Evening, quest: Quest): PlanAction[] {
  return [letGo, fightFirst, gotScrolls, enterScrolls].flatMap(
    (action) => action(planId, evening, quest) ?? [],
  );
}
