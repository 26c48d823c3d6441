import { type Odds, plainOdds } from '../core/evaluate.ts';
import type { Fight } from '../core/fight.ts';
import { SURE_AS_READ } from '../core/safety.ts';
import { Budget, finishes, type Thresholds } from './solver/budget.ts';
import { judgeCandidate } from './solver/candidate.ts';
import { CheapestGoal } from './solver/goals.ts';
import { freePlaces, nearestOrder } from './lanes.ts';
import { prepare } from './solver/problem.ts';
import { Solver } from './solver/solver.ts';

export interface OrderRequest {
  /** The fight must have no blanks. */
  fight: Fight;
  /** The number of leading spells that keep their places. */
  fixed: number;
  seconds: number;
  thresholds?: Partial<Thresholds>;
}

export interface OrderAnswer {
  spells: string[];
  /** Whether this order beats the fight's own. */
  isBetter: boolean;
  odds: Odds;
  /** Whether each spell in `spells` gives the same result wherever it stands. The list is empty if time ran out. */
  isFree: boolean[];
  proved: boolean;
}

export function bestOrder(
  { fight, fixed, seconds, thresholds }: OrderRequest,
  onProgress?: (soFar: OrderAnswer) => void,
): OrderAnswer {
  const budget = new Budget(seconds, thresholds);
  const [cast, movable] = [fight.spells.slice(0, fixed), fight.spells.slice(fixed)];
  const problem = prepare(
    {
      fight: { ...fight, spells: cast },
      stock: [...new Set(movable)].map((spell) => {
        const copies = movable.filter((each) => each === spell).length;
        return { spell, least: copies, most: copies };
      }),
      slots: fight.items.map((item) => [item]),
      safety: SURE_AS_READ,
    },
    budget,
  );
  const ownScrolls = movable.map((spell) => problem.stock.find((scroll) => scroll.spell === spell)!);
  const own = judgeCandidate(
    problem,
    ownScrolls,
    problem.slots.map(([gear]) => gear!),
  );
  const goal = new CheapestGoal(own, Infinity);

  const bestFight = (): Fight => ({
    ...fight,
    spells: [
      ...cast,
      ...nearestOrder(
        movable,
        goal.best.scrolls.map(({ spell }) => spell),
      ),
    ],
  });
  const answer = (proved: boolean, isFree: boolean[]): OrderAnswer => ({
    spells: bestFight().spells.map(({ id }) => id),
    isBetter: goal.best !== own,
    odds: plainOdds(goal.best.judgement),
    isFree,
    proved,
  });

  if (onProgress) budget.onReport = () => onProgress(answer(false, []));
  const proved = finishes(() => new Solver(problem).solve(goal));
  let isFree: boolean[] = [];
  finishes(() => void (isFree = freePlaces(bestFight(), goal.best.judgement, fixed, budget)));
  return answer(proved, isFree);
}
