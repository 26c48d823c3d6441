// The least base strength that reaches a chance. More strength never wins fewer rolls, so bisection finds it.
import { baseOf, type Fight } from '../core/fight.ts';
import { exact, factorOf } from '../core/numbers.ts';
import { eachStat, MAX_FIGURE } from '../core/plan.ts';
import { reaching, type Safety } from '../core/safety.ts';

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

/** The least change of both base figures, in steps of 1/`stepsPerPercent` %, that makes the fight as safe as asked. */
export function leastPercent(fight: Fight, safety: Safety, stepsPerPercent: number): number | null {
  const [base, reaches] = [baseOf(fight), reaching(fight, safety)];
  const steps = leastPassing(
    -100 * stepsPerPercent,
    25 * stepsPerPercent,
    MAX_FIGURE * stepsPerPercent,
    (tried) => {
      const factor = factorOf(exact, exact.of(tried).div(stepsPerPercent));
      return reaches(
        safety.reserve,
        eachStat((stat) => base[stat].times(factor)),
      );
    },
  );
  return steps === null ? null : steps / stepsPerPercent;
}
