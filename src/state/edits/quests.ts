import { blankPlan, copyOf, type Plan, type Quest } from '../../core/plan.ts';
import { LIMITS } from '../../io/limits.ts';
import { freshName, newId } from '../ids.ts';
import { append, assign, defineEdit, duplicateRow, rowIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';

export function emptyPlan(name: string, questName: string): Plan {
  return { ...blankPlan(name), quests: [{ id: newId(), name: questName, groups: [] }] };
}

export function questAt(plan: Plan, id: string): Quest {
  return rowIn(plan.quests, id);
}

export function addQuest(id: string, name: string): Edit {
  return defineEdit((plan) => {
    const fresh = name && freshName(name, snapshot(plan.quests));
    append(plan.quests, { id, name: fresh, groups: [] }, LIMITS.quests);
  });
}

export function changeQuest(id: string, fields: Partial<Pick<Quest, 'name' | 'note' | 'reward'>>): Edit {
  return defineEdit((plan) => assign<Quest>(questAt(plan, id), fields));
}

/** The copy has the same variants, with nothing reserved or cast. */
export function duplicateQuest(id: string, isShown: boolean): Edit {
  return defineEdit((plan, report) => {
    const copy = duplicateRow(plan.quests, id);
    delete copy.cast;
    delete copy.chosen;
    delete copy.chosenByCast;
    delete copy.baseline;
    const variants = snapshot(plan.variants).filter(({ quest }) => quest === id);
    for (const variant of variants)
      append(plan.variants, { ...copyOf(variant), id: newId(), quest: copy.id });
    if (isShown) report.shown = { questId: copy.id };
  });
}
