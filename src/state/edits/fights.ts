import { excerpt } from '../../core/excerpt.ts';
import { type KeptFight, timesIn, type Variant } from '../../core/plan.ts';
import type { GroupFate } from '../../core/quest.ts';
import { fail } from '../../io/problem.ts';
import { newId } from '../ids.ts';
import { append, assign, copyOf, defineEdit, removeWhere, rowIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';
import { unchangedVariant } from './variants.ts';

/** The log hides those that fled, so they are taken off as well. */
export function leftAfter({ killed, left }: GroupFate, loggedKills: number): number {
  return Math.max(0, killed + left - loggedKills);
}

export interface Aftermath {
  variant: Variant;
  /** What the game's log showed, to keep with the plan. */
  log: Pick<KeptFight, 'name' | 'totals' | 'luck'> | null;
  /** Monsters left, by group id. */
  remaining: ReadonlyMap<string, number> | null;
  spendsScrolls: boolean;
}

export function settleFight({ variant: seen, log, remaining, spendsScrolls }: Aftermath): Edit {
  return defineEdit((plan) => {
    const variant = snapshot(unchangedVariant(plan, seen));
    const quest = rowIn(plan.quests, variant.quest);
    if (log) {
      plan.fights ??= [];
      append(plan.fights, { id: newId(), ...log, plan: copyOf(excerpt(snapshot(plan), variant)) });
    }
    if (spendsScrolls)
      for (const spell of plan.spells)
        spell.count = Math.max(0, spell.count - timesIn(variant.spells, spell.id));
    if (!remaining && !spendsScrolls) return;
    // The fight is over: nothing is reserved for it, or cast on it, any more.
    delete quest.chosen;
    for (const each of plan.variants) if (each.quest === quest.id) delete each.alreadyCast;
    if (!remaining) return;
    for (const group of quest.groups) group.count = remaining.get(group.id) ?? fail('changed');
    removeWhere(quest.groups, ({ count }) => count === 0);
    if (quest.groups.length === 0) removeWhere(plan.quests, ({ id }) => id === quest.id);
  });
}

export function changeFight(id: string, fields: Partial<Pick<KeptFight, 'name' | 'note'>>): Edit {
  return defineEdit((plan) => assign<KeptFight>(rowIn(plan.fights ?? [], id), fields));
}
