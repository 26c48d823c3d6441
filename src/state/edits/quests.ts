import { blankPlan, type Plan, type Quest } from '../../core/plan.ts';
import { LIMITS } from '../../io/limits.ts';
import { freshName, newId } from '../ids.ts';
import { append, assign, copyOf, defineEdit, duplicateRow, rowIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';

export function emptyPlan(name: string, questName: string): Plan {
  const quest = newId();
  return {
    ...blankPlan(name),
    quests: [{ id: quest, name: questName, groups: [] }],
    variants: [{ id: newId(), name: '', quest, spells: [], items: [] }],
  };
}

export function questAt(plan: Plan, id: string): Quest {
  return rowIn(plan.quests, id);
}

/** The hero sets out in the gear that he has on. */
export function addQuest(id: string, name: string, items: readonly string[]): Edit {
  return defineEdit((plan) => {
    const fresh = name && freshName(name, snapshot(plan.quests));
    append(plan.quests, { id, name: fresh, groups: [] }, LIMITS.quests);
    append(plan.variants, { id: newId(), name: '', quest: id, spells: [], items: [...items] });
  });
}

export function changeQuest(id: string, fields: Partial<Pick<Quest, 'name' | 'note' | 'reward'>>): Edit {
  return defineEdit((plan) => assign<Quest>(questAt(plan, id), fields));
}

/** The copy has the same variants, with nothing reserved or cast. */
export function duplicateQuest(id: string, isShown: boolean): Edit {
  return defineEdit((plan, report) => {
    const copy = duplicateRow(plan.quests, id);
    delete copy.chosen;
    delete copy.baseline;
    const variants = snapshot(plan.variants).filter(({ quest }) => quest === id);
    for (const { alreadyCast: _cast, ...variant } of variants)
      append(plan.variants, { ...copyOf(variant), id: newId(), quest: copy.id });
    if (isShown) report.shown = { questId: copy.id };
  });
}
