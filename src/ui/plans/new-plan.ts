import { type Plan, STATS } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { replacePlan } from '../../state/edits/plan.ts';
import { emptyPlan } from '../../state/edits/quests.ts';
import { exampleOf, typedOverExample } from '../../state/example.ts';
import { freshName } from '../../state/ids.ts';
import { current, library } from '../app-state.ts';
import { edit } from '../editing.ts';
import { showSheet } from '../navigation/sheet.ts';

/** For plans made here. One that comes from outside keeps its name exactly. */
export function addNamedPlan(plan: Plan): void {
  const taken = library.store.getState().entries.map((entry) => entry.plan);
  library.add({ ...plan, name: freshName(plan.name, taken) });
}

function startPlan(plan: Plan): void {
  addNamedPlan(plan);
  showSheet('fight');
  const blank = STATS.find((stat) => plan.hero[stat] === null);
  requestAnimationFrame(() => document.getElementById(`hero-${blank}`)?.focus());
}

export function startEmptyPlan(): void {
  startPlan(emptyPlan(t('plan.newName'), t('quest.numbered', { number: 1 })));
}

export function ownPlanFrom(example: Plan): Plan | null {
  return typedOverExample(example, t('plan.newName'), t('quest.numbered', { number: 1 }));
}

/** What was typed moves into a plan of its own, and the example is as it was. */
export function leaveExample(): void {
  const { planId, plan, quest } = current();
  const own = ownPlanFrom(plan);
  if (!own || !edit(planId, replacePlan({ ...exampleOf(plan)!, name: plan.name }))) return;
  startPlan({ ...own, ...(quest && { shown: { quest: quest.id } }) });
}
