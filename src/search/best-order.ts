import { type Fight, resolveFight } from '../core/fight.ts';
import { compareRatios } from '../core/judgement.ts';
import { rowById, type SpellFacts } from '../core/plan.ts';
import { compareSafeOdds, safeOddsOf, type Safety } from '../core/safety.ts';
import { type Prospect, prospectOf } from '../core/victims.ts';
import { Deadline } from './deadline.ts';
import { safest } from './safest.ts';
import { Budget, finishes, type Thresholds } from './solver/budget.ts';
import { judgeCandidate } from './solver/candidate.ts';
import { CheapestGoal } from './solver/goals.ts';
import { freePlaces, nearestOrder } from './lanes.ts';
import { prepare } from './solver/problem.ts';
import { Solver } from './solver/solver.ts';
import { victimsFirst } from './victims-first.ts';

export interface OrderRequest {
  /** The fight must have no blanks. */
  fight: Fight;
  /** The number of leading spells that keep their places. */
  fixed: number;
  safety: Safety;
  seconds: number;
  thresholds?: Partial<Thresholds>;
}

export interface OrderAnswer extends Prospect {
  spells: string[];
  /** Whether this order beats the fight's own. */
  isBetter: boolean;
  /** Whether each spell in `spells` gives the same result wherever it stands. The list is empty if time ran out. */
  isFree: boolean[];
  proved: boolean;
}

/** Reports and returns the order with the most winning rolls under the safety, and then the highest ratio. */
function search(
  { fight, fixed, safety }: OrderRequest,
  budget: Budget,
  onProgress?: (soFar: SpellFacts[]) => void,
): { spells: SpellFacts[]; proved: boolean } {
  const [cast, movable] = [fight.spells.slice(0, fixed), fight.spells.slice(fixed)];
  const problem = prepare(
    {
      fight: { ...fight, spells: cast },
      stock: [...new Set(movable)].map((spell) => {
        const copies = movable.filter((each) => each === spell).length;
        return { spell, least: copies, most: copies };
      }),
      slots: fight.items.map((item) => [item]),
      safety,
    },
    budget,
  );
  const ownScrolls = movable.map((spell) => problem.stock.find((scroll) => scroll.spell === spell)!);
  const ownGear = problem.slots.map(([gear]) => gear!);
  const goal = new CheapestGoal(judgeCandidate(problem, ownScrolls, ownGear), Infinity);
  const best = (): SpellFacts[] => {
    const found = goal.best.scrolls.map(({ spell }) => spell);
    return [...cast, ...nearestOrder(movable, found)];
  };
  if (onProgress) budget.onReport = () => onProgress(best());
  const proved = finishes(() => new Solver(problem).solve(goal));
  return { spells: best(), proved };
}

export function bestOrder(request: OrderRequest, onProgress?: (soFar: OrderAnswer) => void): OrderAnswer {
  const { fight, fixed, safety, seconds, thresholds } = request;
  const [end, own] = [new Deadline(seconds), safeOddsOf(fight, safety)];
  const answerWith = (found: readonly SpellFacts[], proved: boolean): OrderAnswer => {
    const reordered = { ...fight, spells: found };
    // Doubles cannot tell every two ratios apart.
    const lead =
      compareSafeOdds(safeOddsOf(reordered, safety), own) ||
      compareRatios(resolveFight(reordered).ratio, resolveFight(fight).ratio);
    const isBetter = lead > 0;
    const spells = isBetter ? victimsFirst(reordered, fixed, safety) : fight.spells;
    const prospect = prospectOf({ ...fight, spells }, safety);
    return { spells: spells.map(({ id }) => id), isBetter, ...prospect, isFree: [], proved };
  };
  const answer = safest(safety, seconds, (asked, limit) => {
    const report = onProgress && ((soFar: SpellFacts[]) => onProgress(answerWith(soFar, false)));
    const { spells, proved } = search({ ...request, safety: asked }, new Budget(limit, thresholds), report);
    return answerWith(spells, proved);
  });
  const best = { ...fight, spells: answer.spells.map((id) => rowById(fight.spells, id)) };
  finishes(
    () => void (answer.isFree = freePlaces(best, resolveFight(best), fixed, new Budget(end.secondsLeft))),
  );
  return answer;
}
