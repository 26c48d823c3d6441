// The undominated ways to cast the early spells. They do not depend on the gear, so they are worked out once.
import { addsPoints } from '../../../core/effect-types.ts';
import { HERO_PHASES } from '../../../core/phases.ts';
import { undominated } from '../label.ts';
import type { Model, Scroll } from '../problem.ts';
import type { Opposition } from '../scenario.ts';
import type { EarlySpells } from './early-spells.ts';
import { countSets, everyOrder, type RunContext } from './orders.ts';
import { chain, emptyRun, type Run, runDominance, runOf } from './runs.ts';

/**
 * `exact` tries every order. The others cast each phase's points first, which is quick however many spells there
 * are: `feasible` gives real plans, and `optimistic` an upper bound, since it drops every downside.
 */
export type Method = 'exact' | 'feasible' | 'optimistic';

/** Percentages commute. So do points, unless a stat may hit 0 between them. */
function commute(scrolls: readonly Scroll[], mayHitZero: boolean): boolean {
  const points = scrolls.filter(({ effect }) => addsPoints(effect));
  const lowers = ({ effect }: Scroll): boolean => effect.attack.value < 0 || effect.defence.value < 0;
  return points.length === 0 || (points.length === scrolls.length && !(mayHitZero && points.some(lowers)));
}

/** Puts the scroll, as many times as it may be cast, before each run. */
function withScrollFirst(front: Run[], scroll: Scroll, { runOf: of, prune, mayHitZero }: RunContext): Run[] {
  const run = of(scroll);
  let runs = front;
  for (let copy = 0; copy < scroll.most; copy++) {
    const longer = runs.map((rest) => chain(run, rest, mayHitZero));
    runs = prune(copy < scroll.least ? longer : [...runs, ...longer]);
  }
  return runs;
}

function withPhaseFirst(
  front: Run[],
  scrolls: readonly Scroll[],
  method: Method,
  context: RunContext,
): Run[] {
  const { prune, mayHitZero, budget } = context;
  if (method !== 'exact' || commute(scrolls, mayHitZero)) {
    const lastFirst = scrolls
      .toReversed()
      .sort((a, b) => Number(addsPoints(a.effect)) - Number(addsPoints(b.effect)));
    return lastFirst.reduce((runs, scroll) => withScrollFirst(runs, scroll, context), front);
  }
  // Only the last phase with points has percentages among them, so nothing that follows can upset this pruning.
  const runs = prune(everyOrder(scrolls, context));
  budget.check(runs.length * front.length);
  return prune(runs.flatMap((run) => front.map((rest) => chain(run, rest, mayHitZero))));
}

function phasesOf(scrolls: readonly Scroll[], early: EarlySpells): Scroll[][] {
  return HERO_PHASES.map((phase) =>
    scrolls.filter((scroll) => scroll.phase === phase && early.scrolls.has(scroll)),
  );
}

/** How many sets of spells the exact method goes through. */
export function setsToOrder({ stock }: Model, early: EarlySpells): number {
  return Math.max(
    ...phasesOf(stock, early).map((scrolls) => (commute(scrolls, !early.ranges) ? 1 : countSets(scrolls))),
  );
}

/** Runs that cost over `mostUnits` are left out. */
export function spellFront(
  model: Model,
  early: EarlySpells,
  opposition: Opposition,
  method: Method,
  mostUnits: number,
): Run[] {
  const { ranges } = early;
  const midway = runDominance(model, ranges?.ever);
  const context: RunContext = {
    empty: emptyRun(model),
    runOf: (scroll) => runOf(scroll, opposition, model, method === 'optimistic'),
    prune: (runs) =>
      undominated(
        runs.filter(({ label }) => label.units <= mostUnits),
        midway,
        model,
      ),
    mayHitZero: !ranges,
    budget: model.budget,
  };
  const [cast, free] = [phasesOf(model.cast, early), phasesOf(model.stock, early)];
  let front = [context.empty];
  for (const phase of [...HERO_PHASES.keys()].reverse()) {
    front = withPhaseFirst(front, free[phase]!, method, context);
    // The knapsack counts the cost of what is cast already, so here it has only its curves.
    for (const scroll of cast[phase]!.toReversed())
      front = front.map((rest) =>
        chain({ ...context.runOf(scroll), label: context.empty.label }, rest, !ranges),
      );
  }
  return undominated(front, runDominance(model, ranges?.withGear), model);
}
