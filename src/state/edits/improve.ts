import type { Loadout } from '../../core/fight.ts';
import { findRow, type Plan } from '../../core/plan.ts';
import { compareSafeOdds } from '../../core/safety.ts';
import { fail } from '../../io/problem.ts';
import { type Standing, standingOf } from '../../planner/standing.ts';
import { type ShownVariant, variantsOf } from '../../planner/variants.ts';
import { defineEdit, placeIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';
import { setItems, setSpells } from './loadout.ts';
import { checkThings } from './variants.ts';

function standingIn(draft: Plan, seen: ShownVariant): Standing {
  const plan = snapshot(draft);
  return standingOf(plan, findRow(variantsOf(plan, seen.quest), seen.id) ?? seen);
}

/** Takes a tip's order or gear. The tip was found for an earlier plan, so it is refused if it does harm in this one. */
export function improveLoadout(
  seen: ShownVariant,
  tip: Pick<Loadout, 'spells'> | Pick<Loadout, 'items'>,
): Edit {
  return defineEdit((plan, report) => {
    placeIn(plan.quests, seen.quest);
    checkThings(plan, seen);
    const { odds: before, obstacle } = standingIn(plan, seen);
    ('spells' in tip ? setSpells(seen, tip.spells) : setItems(seen, tip.items)).run(plan, report);
    const { odds: after } = standingIn(plan, seen);
    // Gear that cannot be worn has no result to keep.
    const isMended = obstacle === 'gear-cannot-be-worn' && 'items' in tip;
    if (before && !isMended && (!after || compareSafeOdds(after, before) < 0)) fail('changed');
  });
}
