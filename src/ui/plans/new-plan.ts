import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { emptyPlan } from '../../state/edits/quests.ts';
import { freshName } from '../../state/ids.ts';
import { library } from '../app-state.ts';
import { showSheet } from '../navigation/sheet.ts';

/** For plans made here. One that comes from outside keeps its name exactly. */
export function addNamedPlan(plan: Plan): void {
  const taken = library.store.getState().entries.map((entry) => entry.plan);
  library.add({ ...plan, name: freshName(plan.name, taken) });
}

export function startEmptyPlan(): void {
  addNamedPlan(emptyPlan(t('plan.newName'), t('quest.numbered', { number: 1 })));
  showSheet('fight');
  requestAnimationFrame(() => document.getElementById('hero-attack')?.focus());
}
