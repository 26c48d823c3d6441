import { MAX_CASTS } from '../../core/plan.ts';
import type { Budget } from './budget.ts';
import { type Candidate, judgeCandidate, outlookOf, ratioFloor } from './candidate.ts';
import type { Ceiling } from './upper-bound.ts';
import { addLogs } from './gain.ts';
import { beats, type Goal, type Opening } from './goals.ts';
import { createHopes } from './relaxation.ts';
import { createKnapsackBuilder, type Knapsack, type KnapsackBuilder } from './knapsack.ts';
import { join, type Label, picksOf, undominated } from './label.ts';
import { gearIn, type Problem, removes, type Scroll, type Slot } from './problem.ts';
import type { Scene } from './scenario.ts';
import { decisions, extremeOf, openSelection, type Selection } from './selection.ts';
import { type Fate, fatesOf, type Outset, outsetOf } from './removal-orders.ts';

const BOUNDS_BEFORE_FLOORS = 100;

/** Only what must be cast and worn, around the given removing spells. */
export function barestCandidate(
  problem: Problem,
  removing?: Scroll[],
  slots: readonly Slot[] = problem.slots,
): Candidate {
  const needed = problem.stock
    .filter(({ effect }) => !removing || !removes(effect))
    .flatMap((scroll) => Array.from({ length: scroll.least }, () => scroll));
  return judgeCandidate(
    problem,
    [...(removing ?? []), ...needed],
    gearIn(slots.filter((slot) => slot.length === 1)),
  );
}

/** Branch and bound over the removing spells and items, then their orders, then a knapsack for each outcome. */
class Solver {
  /** Whether a wanted plan had more spells than a variant may hold. */
  metCastLimit = false;
  private readonly needed: { scroll: Scroll; least: number }[];
  private boundsTried = 0;
  private readonly floors = new Map<number, number>();
  private readonly outset: Outset;
  private readonly hopeFor: (selection: Selection) => Scene;
  private readonly build: KnapsackBuilder;

  constructor(
    private readonly problem: Problem,
    private readonly goal: Goal,
    private readonly budget: Budget,
    private readonly countsCasts: boolean,
  ) {
    const others = [...problem.cast, ...problem.stock.filter(({ effect }) => !removes(effect))];
    this.needed = others.map((scroll) => ({ scroll, least: scroll.least }));
    this.outset = outsetOf(problem);
    this.hopeFor = createHopes(problem, this.outset);
    this.build = createKnapsackBuilder(problem, budget, countsCasts);
  }

  run(): void {
    const open = openSelection(this.problem);
    this.climb(open);
    this.branch(open);
  }

  /** A good first answer, by changing one decision at a time. The bounds then cut far more. */
  private climb(open: Selection): void {
    let best = extremeOf(open, 0);
    const improves = (selection: Selection): boolean => {
      this.budget.check();
      if (!this.hasRoom(selection)) return false;
      const before = this.goal.openings;
      const [fate] = fatesOf(this.problem, this.outset, selection, this.budget);
      this.solve(fate!, selection, true);
      if (this.goal.openings === before) return false;
      best = selection;
      return true;
    };
    improves(best);
    const questions = [...decisions(open)].length;
    if (questions > 0) improves(extremeOf(open, -1));
    for (let question = 0, calm = 0; calm < questions; question = (question + 1) % questions) {
      calm = [...decisions(open, best)][question]!.map(improves).includes(true) ? 1 : calm + 1;
    }
  }

  private branch(selection: Selection): void {
    if (!this.hasRoom(selection)) return;
    const [ways] = decisions(selection);
    const hope = this.hopeFor(selection);
    const knapsack = hope.field.isDeserted ? null : this.build(hope, selection, false);
    const isWorthIt = (): boolean => (knapsack ? this.isPromising(knapsack) : this.wantsDeserted(selection));
    this.budget.check();
    let checked = this.goal.openings;
    if (!isWorthIt()) return;
    if (ways) return ways.forEach((way) => this.branch(way));
    for (const fate of fatesOf(this.problem, this.outset, selection, this.budget)) {
      this.solve(fate, selection, false);
      if (checked !== this.goal.openings && !isWorthIt()) return;
      checked = this.goal.openings;
    }
  }

  private solve(fate: Fate, selection: Selection, isHasty: boolean): void {
    if (fate.field.isDeserted) {
      if (this.wantsDeserted(selection))
        this.goal.offer(barestCandidate(this.problem, fate.order, selection.slots));
      return;
    }
    const knapsack = this.build(fate, selection, isHasty);
    // By the ratio alone first: it is quick, and nearly always finds what the full pass then proves.
    this.pack(knapsack, fate, 1);
    if (!isHasty) this.pack(knapsack, fate, 2 * this.problem.readings.length);
  }

  private pack({ starts, choices, ceilings }: Knapsack, fate: Fate, axes: number): void {
    const covers = (a: Label, b: Label): boolean =>
      (!this.countsCasts || a.casts <= b.casts) && a.gain.covers(b.gain, axes);
    const sift = (labels: Label[], layer: number): Label[] => {
      const promising = labels.filter(
        (label) => this.mayBeWanted(label, ceilings[layer]!) && this.fits(label.casts),
      );
      return undominated(promising, covers, ({ gain }) => gain.logs[0]!, this.budget);
    };
    let labels = sift(starts, 0);
    for (const [layer, choice] of choices.entries()) {
      if (labels.length === 0) return;
      this.budget.check(labels.length * choice.length);
      labels = sift(
        choice.flatMap((option) => labels.map((label) => (option.picks ? join(label, option) : label))),
        layer + 1,
      );
    }
    // The likeliest winners go first, so that the core judges few.
    const isEnough = (label: Label): boolean =>
      outlookOf(this.problem, label.gain.logs).winningRolls >= this.goal.enough;
    for (const label of [...labels.filter(isEnough), ...labels.filter((each) => !isEnough(each)).reverse()]) {
      this.budget.check();
      if (this.mayBeWanted(label, ceilings.at(-1)!)) this.goal.offer(this.candidateOf(label, fate));
    }
  }

  private candidateOf(label: Label, { order }: Fate): Candidate {
    const picks = picksOf(label);
    const spells = picks.filter((pick) => 'scroll' in pick);
    const at = (moment: number | undefined): Scroll[] =>
      spells.filter(({ after }) => after === moment).map(({ scroll }) => scroll);
    const scrolls = [
      ...at(undefined),
      ...at(0),
      ...order.flatMap((scroll, index) => [scroll, ...at(index + 1)]),
    ];
    return judgeCandidate(
      this.problem,
      scrolls,
      picks.filter((pick) => 'gear' in pick).map(({ gear }) => gear),
    );
  }

  private fits(casts: number): boolean {
    this.metCastLimit ||= casts > MAX_CASTS;
    return casts <= MAX_CASTS;
  }

  /** Whether the removing spells leave room for all that must be cast. */
  private hasRoom({ scrolls }: Selection): boolean {
    return [...this.needed, ...scrolls].reduce((sum, { least }) => sum + least, 0) <= MAX_CASTS;
  }

  private isPromising({ starts, ceilings }: Knapsack): boolean {
    return starts.some((label) => this.mayBeWanted(label, ceilings[0]!));
  }

  private mayBeWanted({ cost, gain }: Label, rest: readonly Ceiling[]): boolean {
    const spent = Number(cost) - this.problem.costSlack;
    return this.goal.openings.some((opening) => {
      const logs: number[] = [];
      for (const [axis, ceiling] of rest.entries()) {
        const most = ceiling.within(opening.maxCost - spent);
        if (most === null) return false;
        logs.push(addLogs(gain.logs[axis]!, most, axis));
        if (axis === 0 && logs[0]! < this.floorFor(opening)) return false;
      }
      return beats(outlookOf(this.problem, logs), opening);
    });
  }

  private floorFor({ winningRolls, logRatio, tieIsEnough }: Opening): number {
    const needed = logRatio === Infinity && !tieIsEnough ? winningRolls + 1 : winningRolls;
    // Finding a floor takes some fifteen counts of rolls, which a short search would not win back.
    if (this.boundsTried++ < BOUNDS_BEFORE_FLOORS) return -Infinity;
    if (!this.floors.has(needed)) this.floors.set(needed, ratioFloor(this.problem, needed));
    return this.floors.get(needed)!;
  }

  /** With no monster left every roll wins, so only the cost counts. */
  private wantsDeserted({ scrolls }: Selection): boolean {
    const { readings, costSlack } = this.problem;
    const cost = [...this.needed, ...scrolls].reduce(
      (sum, { scroll, least }) => sum + Number(scroll.cost) * least,
      0,
    );
    const outlook = outlookOf(
      this.problem,
      readings.flatMap(() => [Infinity, Infinity]),
    );
    return this.goal.openings.some(
      (opening) => cost - costSlack <= opening.maxCost && beats(outlook, opening),
    );
  }
}

/** Offers the goal every plan that it may want. Throws OutOfBudget when time or memory runs out. */
export function solve(problem: Problem, goal: Goal, budget: Budget): void {
  const solver = new Solver(problem, goal, budget, false);
  solver.run();
  if (solver.metCastLimit) new Solver(problem, goal, budget, true).run();
}
