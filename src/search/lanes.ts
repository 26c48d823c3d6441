import { multiplies, type Phase } from '../core/effect-types.ts';
import { type Fight, resolveFight } from '../core/fight.ts';
import { compareScores, type Score } from '../core/judgement.ts';
import { phaseOf } from '../core/phases.ts';
import type { SpellFacts } from '../core/plan.ts';
import { isTargeted } from '../core/targets.ts';
import type { Budget } from './solver/budget.ts';

/** A lane is a phase in which cast order matters. A spell with no lane may stand anywhere. */
function laneOf({ stage, effects }: SpellFacts): Phase | null {
  const { type, against } = effects[0]!;
  const phase = phaseOf({ type, stage });
  return phase === 'last' ||
    phase === 'gold-percent' ||
    (multiplies({ type }, 'quest') && !isTargeted(against))
    ? null
    : phase;
}

export function maySwapMatter(a: SpellFacts, b: SpellFacts): boolean {
  const areBothPercentages = [a, b].every(({ effects }) => multiplies(effects[0]!));
  return a !== b && laneOf(a) !== null && laneOf(a) === laneOf(b) && !areBothPercentages;
}

/** An order with the result of `wanted` that leaves each lane in the places it has in `own`. */
export function nearestOrder(own: readonly SpellFacts[], wanted: readonly SpellFacts[]): SpellFacts[] {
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

/** Whether each spell after the first `fixed` gives the same result wherever it stands among those. */
export function freePlaces(fight: Fight, own: Score, fixed: number, budget: Budget): boolean[] {
  // Results are cached, since swapping two neighbours is one order that comes up for both of them.
  const ties = new Map<string, boolean>();
  const places = fight.spells.map((_, place) => place);
  const keepsResult = (from: number, to: number): boolean => {
    const order = places.toSpliced(from, 1).toSpliced(to, 0, from);
    const spells = order.map((place) => fight.spells[place]!);
    const key = order.filter((place) => laneOf(fight.spells[place]!) === laneOf(fight.spells[from]!)).join();
    budget.check();
    if (!ties.has(key)) ties.set(key, compareScores(resolveFight({ ...fight, spells }), own) === 0);
    return ties.get(key)!;
  };
  return fight.spells.map(
    (spell, from) =>
      from >= fixed &&
      fight.spells.every((other, to) => to < fixed || !maySwapMatter(spell, other) || keepsResult(from, to)),
  );
}
