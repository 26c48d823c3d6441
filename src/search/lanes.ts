import { type Fight, resolveFight } from '../core/fight.ts';
import { compareScores } from '../core/judgement.ts';
import { phaseOf } from '../core/phases.ts';
import type { Spell } from '../core/plan.ts';
import type { Phase } from '../core/steps.ts';
import { isTargeted } from '../core/targets.ts';
import type { Budget } from './budget.ts';

/** Order counts only among spells of one lane. A spell with none may stand anywhere. */
function laneOf({ stage, effects }: Spell): Phase | null {
  const { type, against } = effects[0]!;
  const phase = phaseOf({ type, stage });
  return phase === 'last' || phase === 'gold-percent' || (type === 'quest-percent' && !isTargeted(against))
    ? null
    : phase;
}

export function maySwapMatter(a: Spell, b: Spell): boolean {
  const areBothPercentages = [a, b].every(({ effects }) => effects[0]!.type.endsWith('-percent'));
  return a !== b && laneOf(a) !== null && laneOf(a) === laneOf(b) && !areBothPercentages;
}

/** An order with the result of `wanted` that leaves each lane in the places it has in `own`. */
export function nearestOrder(own: readonly Spell[], wanted: readonly Spell[]): Spell[] {
  const waiting = [...wanted];
  return own.map((spell) => {
    const lane = laneOf(spell);
    return lane
      ? waiting.splice(
          waiting.findIndex((each) => laneOf(each) === lane),
          1,
        )[0]!
      : spell;
  });
}

/** Whether the result is equal wherever the spell at `position` stands after the first `fixed`. */
export function isFreeAt(fight: Fight, position: number, fixed: number, budget: Budget): boolean {
  const spell = fight.spells[position]!;
  const others = fight.spells.toSpliced(position, 1);
  let own: ReturnType<typeof resolveFight> | undefined;
  return fight.spells.every((other, place) => {
    if (place < fixed || !maySwapMatter(spell, other)) return true;
    budget.check();
    own ??= resolveFight(fight);
    return compareScores(resolveFight({ ...fight, spells: others.toSpliced(place, 0, spell) }), own) === 0;
  });
}
