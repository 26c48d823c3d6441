// How much base strength is missing, or to spare.
import { baseOf, type Fight } from '../core/fight.ts';
import { exact } from '../core/numbers.ts';
import { eachStat, MAX_FIGURE, type Stat, type Stats } from '../core/plan.ts';
import { readingsOf } from '../core/rules.ts';
import { type Safety, withReserve } from '../core/safety.ts';
import { leastPassing, leastPercent, reaches } from '../search/least-strength.ts';

/** What just makes a win as safe as asked. Null where no figure would. */
export interface Shortfall extends Stats<number | null> {
  percent: number | null;
}

export function shortfallOf(fight: Fight, { chance, allReadings, reserve }: Safety): Shortfall {
  const fights = readingsOf(fight.rules, allReadings).map((rules) => ({
    ...withReserve(fight, reserve),
    rules,
  }));
  const [base, isEnough] = [baseOf(fight), reaches(fights, chance)];
  const least = (stat: Stat): number | null =>
    leastPassing(0, Math.ceil(fight.hero[stat]!), MAX_FIGURE, (tried) =>
      isEnough({ ...base, [stat]: exact.of(tried) }),
    );
  return { ...eachStat(least), percent: leastPercent(fights, chance, 100) };
}
