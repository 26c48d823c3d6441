import { compareOdds } from '../../core/evaluate.ts';
import type { Loadout } from '../../core/fight.ts';
import { type Plan, rowById, type Variant } from '../../core/plan.ts';
import { fail } from '../../io/problem.ts';
import { type Standing, standingOf } from '../standing.ts';
import { defineEdit, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';
import { setLoadout } from './loadout.ts';
import { variantAt } from './variants.ts';

function standingIn(draft: Plan, id: string): Standing {
  const plan = snapshot(draft);
  return standingOf(plan, rowById(plan.variants, id));
}

/** Takes a tip's order or gear. The tip was found for an earlier plan, so it is refused if it does harm in this one. */
export function improveLoadout(seen: Variant, tip: Partial<Loadout>): Edit {
  return defineEdit((plan, report) => {
    const { id } = variantAt(plan, seen);
    const { answer: before, isTooLate } = standingIn(plan, id);
    setLoadout(seen, tip).run(plan, report);
    const { answer: after } = standingIn(plan, id);
    if (before && !isTooLate && (!after || compareOdds(after, before) < 0)) fail('changed');
  });
}
