// The least base strength that reaches a chance. More strength never wins fewer rolls, so bisection finds it.
import { againstQuest, baseOf, type Fight } from '../core/fight.ts';
import { reachesChance } from '../core/judgement.ts';
import { exact, type Exact, factorOf } from '../core/numbers.ts';
import { eachStat, MAX_FIGURE, type Stats } from '../core/plan.ts';

/** The least whole number from `low` to `high` that passes, or null. The search starts at `guess`. */
export function leastPassing(
  low: number,
  guess: number,
  high: number,
  passes: (value: number) => boolean,
): number | null {
  let [fails, holds] = [low - 1, Math.min(Math.max(guess, 1), high)];
  while (!passes(holds)) {
    if (holds === high) return null;
    [fails, holds] = [holds, Math.min(holds * 4, high)];
  }
  while (holds - fails > 1) {
    const middle = Math.floor((fails + holds) / 2);
    if (passes(middle)) holds = middle;
    else fails = middle;
  }
  return holds;
}

export function reaches(fights: readonly Fight[], chance: number): (base: Stats<Exact>) => boolean {
  const resolvers = fights.map((fight) => againstQuest(fight));
  return (base) => resolvers.every((resolve) => reachesChance(resolve(base), chance));
}

/** The least change of both base figures, in steps of 1/`stepsPerPercent` %, that reaches the chance in all the fights. */
export function leastPercent(
  fights: readonly Fight[],
  chance: number,
  stepsPerPercent: number,
): number | null {
  const [base, isEnough] = [baseOf(fights[0]!), reaches(fights, chance)];
  const steps = leastPassing(
    -100 * stepsPerPercent,
    25 * stepsPerPercent,
    MAX_FIGURE * stepsPerPercent,
    (tried) => {
      const factor = factorOf(exact, exact.of(tried).div(stepsPerPercent));
      return isEnough(eachStat((stat) => base[stat].times(factor)));
    },
  );
  return steps === null ? null : steps / stepsPerPercent;
}
