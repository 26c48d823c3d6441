// The orders in which a decided selection can remove monsters. Rounding makes them differ.
import type { Horde } from '../../core/horde.ts';
import { inPhase, QUEST_PHASES } from '../../core/phases.ts';
import type { Estimate } from './estimate.ts';
import { copiesOf, type EstimatedEffect, gearIn, type FightModel, removes, type Scroll } from './problem.ts';
import { knownMonsters, type Scenario, type InitialState, type Timings, withMoment } from './scenario.ts';
import type { Selection } from './selection.ts';

const ENTRY_OVERHEAD = 100;

export interface OrderedScenario extends Scenario {
  /** The removing spells, in cast order. */
  order: Scroll[];
}

/** One phase's removals, in turn: the spells cast already, the spells whose order is free, and the passives. */
interface PhaseRemovals {
  before: EstimatedEffect[];
  free: Scroll[];
  after: EstimatedEffect[];
}

interface PartialOrder {
  phase: number;
  /** The spells that are still to be cast in this phase. */
  left: Scroll[];
  horde: Horde<Estimate>;
  timings: Timings;
  order: Scroll[];
}

function removalsByPhase({ cast, innate }: FightModel, { scrolls, slots }: Selection): PhaseRemovals[] {
  // Spells that acted at casting are in the initial state already.
  const done = cast.filter(({ phase }) => phase !== 'casting').map(({ effect }) => effect);
  const passive = [...gearIn(slots).flatMap(({ effects }) => effects), ...innate];
  return QUEST_PHASES.map((phase) => ({
    before: inPhase(done.filter(removes), phase),
    free: scrolls.flatMap(({ scroll, least }) => copiesOf(scroll, scroll.phase === phase ? least : 0)),
    after: inPhase(passive.filter(removes), phase),
  }));
}

function dominatesTimings(a: Timings, b: Timings): boolean {
  return (
    a === b ||
    [...b].every(([scroll, theirs]) =>
      theirs.every(({ gain }) => a.get(scroll)!.some((ours) => ours.gain.dominates(gain))),
    )
  );
}

/** Drops an order if an earlier one left the same monsters and spells with timings as good, since the two go on alike. */
function stateFilter({ budget }: FightModel): (state: PartialOrder) => boolean {
  const seen = new Map<string, Timings[]>();
  return ({ phase, left, horde, timings }) => {
    const key = [phase, ...left.map(({ position }) => position), '', ...horde.counts].join();
    const earlier = seen.get(key) ?? [];
    if (earlier.some((each) => dominatesTimings(each, timings))) return false;
    // Clearing the cache costs time, but never changes an answer.
    if (seen.size * (key.length + ENTRY_OVERHEAD) > budget.thresholds.rememberedCharacters) seen.clear();
    seen.set(key, [...earlier, timings]);
    return true;
  };
}

function afterCasting(state: PartialOrder, index: number, model: FightModel): PartialOrder {
  const scroll = state.left[index]!;
  const [horde, order] = [state.horde.without(scroll.effect), [...state.order, scroll]];
  const isMoment = scroll.phase === 'casting' && state.timings.size > 0;
  const timings = isMoment
    ? withMoment(state.timings, knownMonsters(horde), order.length, model)
    : state.timings;
  return { phase: state.phase, left: state.left.toSpliced(index, 1), horde, timings, order };
}

/** Yields the scenario that each order leaves, once for each distinct outcome. */
export function* scenariosOf(
  model: FightModel,
  start: InitialState,
  selection: Selection,
): Generator<OrderedScenario> {
  const phases = removalsByPhase(model, selection);
  const isNew = stateFilter(model);

  function* walk(state: PartialOrder): Generator<OrderedScenario> {
    model.budget.check();
    if (!isNew(state)) return;
    const { phase, left, timings, order } = state;
    for (const [index, scroll] of left.entries())
      if (scroll !== left[index - 1]) yield* walk(afterCasting(state, index, model));
    if (left.length > 0) return;
    const [current, next] = [phases[phase], phases[phase + 1]];
    if (!current) {
      yield { monsters: knownMonsters(state.horde), timings, order };
      return;
    }
    const horde = [...current.after, ...(next?.before ?? [])].reduce(
      (standing, effect) => standing.without(effect),
      state.horde,
    );
    yield* walk({ phase: phase + 1, left: next?.free ?? [], horde, timings, order });
  }

  yield* walk({ phase: 0, left: phases[0]!.free, horde: start.horde, timings: start.timings, order: [] });
}
