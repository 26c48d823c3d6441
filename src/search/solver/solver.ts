// Finds the spells, order and gear that a goal wants, and proves that nothing is better. docs/search.md explains it.
//
// 1. branch-and-bound.ts decides which spells and items remove monsters, bounded by relaxation.ts.
// 2. removal-orders.ts tries their orders. Each leaves a scenario, in which nearly all else is a plain factor.
// 3. points/ settles the part that is not: the points of gear and spells, and the percentages among them.
// 4. knapsack.ts and knapsack-solver.ts choose among the factors, cut by upper-bound.ts and by dominance.
// 5. The core judges each loadout that is left, in decimals, before a goal takes it.
import { BranchAndBound, type SolverListener, type Precomputed, precompute } from './branch-and-bound.ts';
import type { Candidate } from './candidate.ts';
import type { Goal } from './goals.ts';
import { type Constraints, fightModelOf, type SearchProblem } from './problem.ts';

/** The candidate as it would score if the ratio alone decided a fight. */
function byRatioAlone(candidate: Candidate): Candidate {
  return { ...candidate, winningRolls: candidate.winningRolls + candidate.forfeitedRolls };
}

/** The solver's methods throw OutOfBudget when time or memory runs out. The goal then has the best candidates so far. */
export class Solver {
  private readonly cache = new Map<string, Precomputed>();

  /** `onCandidate` receives every loadout that is judged, whichever goal it was for. */
  constructor(
    private readonly problem: SearchProblem,
    private readonly onCandidate: (candidate: Candidate) => void = () => {},
  ) {}

  /** Finds good loadouts in one leaf, with no proof. */
  probe(goal: Goal): void {
    const search = this.searchOf({ tracksReach: false, tracksCasts: false }, goal, {
      onCandidate: (candidate) => this.offer(goal, candidate),
      onBound: () => {},
    });
    if (!search.isDone) search.step();
  }

  /**
   * The rule of the least attack is left out at first. That can only add wins, so if the best loadouts then lose
   * nothing to it, they are best with it too. `onBound` receives lower bounds on the cost of enough rolls.
   */
  solve(goal: Goal, onBound: (leastCost: number) => void = () => {}): void {
    const relaxed = goal.restart(goal.candidates.map(byRatioAlone));
    this.search(false, relaxed, {
      onCandidate: (candidate) => {
        this.offer(goal, candidate);
        relaxed.offer(byRatioAlone(candidate));
      },
      onBound: (leastUnits) => onBound(this.leastCost(relaxed, leastUnits)),
    });
    if (relaxed.candidates.every(({ forfeitedRolls }) => forfeitedRolls === 0)) return;
    this.search(true, goal, {
      onCandidate: (candidate) => this.offer(goal, candidate),
      onBound: (leastUnits) => onBound(this.leastCost(goal, leastUnits)),
    });
  }

  private offer(goal: Goal, candidate: Candidate): void {
    goal.offer(candidate);
    this.onCandidate(candidate);
  }

  /** The cheapest loadout is either found already, or in a node that is still open. */
  private leastCost({ candidates, enough }: Goal, ofOpen: number): number {
    const { costs } = this.problem;
    const found = candidates
      .filter(({ winningRolls }) => winningRolls >= enough)
      .map(({ cost }) => costs.units(cost));
    return costs.plain(Math.min(ofOpen, ...found));
  }

  /** The number of spells is tracked only once a label has had too many. */
  private search(tracksReach: boolean, goal: Goal, listener: SolverListener): void {
    for (const tracksCasts of [false, true]) {
      const search = this.searchOf({ tracksReach, tracksCasts }, goal, listener);
      while (!search.isDone) search.step();
      if (!search.hasMetCastLimit) return listener.onBound(Infinity);
    }
  }

  private searchOf(constraints: Constraints, goal: Goal, listener: SolverListener): BranchAndBound {
    const key = JSON.stringify(constraints);
    if (!this.cache.has(key)) this.cache.set(key, precompute(fightModelOf(this.problem, constraints)));
    return new BranchAndBound(this.cache.get(key)!, goal, listener);
  }
}
