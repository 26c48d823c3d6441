// How much base strength is missing, or to spare.
import { baseOf, type Fight } from '../core/fight.ts';
import { exact } from '../core/numbers.ts';
import { eachStat, MAX_FIGURE, type Stat, type Stats } from '../core/plan.ts';
import { reaching, type Safety } from '../core/safety.ts';
import { leastPassing, leastPercent } from '../search/least-strength.ts';

/** What just makes a win as safe as asked. Null where no figure would. */
export interface Shortfall extends Stats<number | null> {
  percent: number | null;
}

export function shortfallOf(fight: Fight, safety: Safety): Shortfall {
  const [base, reaches] = [baseOf(fight), reaching(fight, safety)];
  const least = (stat: Stat): number | null =>
    leastPassing(0, Math.ceil(fight.hero[stat]!), MAX_FIGURE, (tried) =>
      reaches(safety.reserve, { ...base, [stat]: exact.of(tried) }),
    );
  return { ...eachStat(least), percent: leastPercent(fight, safety, 100) };
}
