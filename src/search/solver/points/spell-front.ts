// The undominated ways to cast the early spells. They do not depend on the gear, so they are worked out once.
import { addsPoints } from '../../../core/effect-types.ts';
import { HERO_PHASES } from '../../../core/phases.ts';
import { undominated } from '../label.ts';
import type { FightModel, Scroll } from '../problem.ts';
import type { MonsterView } from '../scenario.ts';
import type { EarlySpells } from './early-spells.ts';
import { countSets, everyOrder, type OrderContext } from './orders.ts';
import { chain, emptySequence, type Sequence, orderDominance, sequenceOf } from './sequences.ts';

/**
 * `exact` tries every order. The others cast each phase's points first, which is quick however many spells there
 * are: `feasible` gives real loadouts, and `optimistic` an upper bound, since it drops every downside.
 */
export type OrderMethod = 'exact' | 'feasible' | 'optimistic';

/** Percentages commute. So do points, unless a stat may hit 0 between them. */
function commute(scrolls: readonly Scroll[], mayHitZero: boolean): boolean {
  const points = scrolls.filter(({ effect }) => addsPoints(effect));
  const lowers = ({ effect }: Scroll): boolean => effect.attack.value < 0 || effect.defence.value < 0;
  return points.length === 0 || (points.length === scrolls.length && !(mayHitZero && points.some(lowers)));
}

/** Puts the scroll before each sequence, as many times as it may be cast. */
function withScrollFirst(front: Sequence[], scroll: Scroll, context: OrderContext): Sequence[] {
  const { prune, mayHitZero } = context;
  const sequence = context.sequenceOf(scroll);
  let sequences = front;
  for (let copy = 0; copy < scroll.most; copy++) {
    const longer = sequences.map((rest) => chain(sequence, rest, mayHitZero));
    sequences = prune(copy < scroll.least ? longer : [...sequences, ...longer]);
  }
  return sequences;
}

function withPhaseFirst(
  front: Sequence[],
  scrolls: readonly Scroll[],
  method: OrderMethod,
  context: OrderContext,
): Sequence[] {
  const { prune, mayHitZero, budget } = context;
  if (method !== 'exact' || commute(scrolls, mayHitZero)) {
    const lastFirst = scrolls
      .toReversed()
      .sort((a, b) => Number(addsPoints(a.effect)) - Number(addsPoints(b.effect)));
    return lastFirst.reduce((sequences, scroll) => withScrollFirst(sequences, scroll, context), front);
  }
  // Only the last phase with points has percentages among them, so nothing that follows can upset this pruning.
  const sequences = prune(everyOrder(scrolls, context));
  budget.check(sequences.length * front.length);
  return prune(sequences.flatMap((sequence) => front.map((rest) => chain(sequence, rest, mayHitZero))));
}

function phasesOf(scrolls: readonly Scroll[], early: EarlySpells): Scroll[][] {
  return HERO_PHASES.map((phase) =>
    scrolls.filter((scroll) => scroll.phase === phase && early.scrolls.has(scroll)),
  );
}

/** The number of sets of spells that the exact method goes through. */
export function setsToOrder({ stock }: FightModel, early: EarlySpells): number {
  return Math.max(
    ...phasesOf(stock, early).map((scrolls) => (commute(scrolls, !early.ranges) ? 1 : countSets(scrolls))),
  );
}

/** Sequences that cost over `mostUnits` are left out. */
export function spellFront(
  model: FightModel,
  early: EarlySpells,
  monsters: MonsterView,
  method: OrderMethod,
  mostUnits: number,
): Sequence[] {
  const { ranges } = early;
  const midway = orderDominance(model, ranges?.ever);
  const context: OrderContext = {
    empty: emptySequence(model),
    sequenceOf: (scroll) => sequenceOf(scroll, monsters, model, method === 'optimistic'),
    prune: (sequences) =>
      undominated(
        sequences.filter(({ label }) => label.units <= mostUnits),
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
    // A spell that is cast already adds only its curves here, since the knapsack counts its cost.
    for (const scroll of cast[phase]!.toReversed())
      front = front.map((rest) =>
        chain({ ...context.sequenceOf(scroll), label: context.empty.label }, rest, !ranges),
      );
  }
  return undominated(front, orderDominance(model, ranges?.withGear), model);
}
