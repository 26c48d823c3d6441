// The orders in which a decided selection can remove monsters. Rounding makes them differ.
import type { Horde } from '../../core/horde.ts';
import { inPhase, QUEST_PHASES } from '../../core/phases.ts';
import type { Estimate } from './estimate.ts';
import { copiesOf, type EstimatedEffect, gearIn, type Model, removes, type Scroll } from './problem.ts';
import { knownOpposition, type Scenario, type Start, type Timings, withMoment } from './scenario.ts';
import type { Selection } from './selection.ts';

const ENTRY_OVERHEAD = 100;

export interface OrderedScenario extends Scenario {
  /** The removing spells, in cast order. */
  order: Scroll[];
}

/** One phase's removals: of the spells cast already, of those whose order is free, and then of the passives. */
interface Round {
  before: EstimatedEffect[];
  free: Scroll[];
  after: EstimatedEffect[];
}

interface State {
  round: number;
  /** What this round has still to cast. */
  left: Scroll[];
  horde: Horde<Estimate>;
  timings: Timings;
  order: Scroll[];
}

function roundsOf({ cast, innate }: Model, { scrolls, slots }: Selection): Round[] {
  // What was cast at casting is in the start already.
  const done = cast.filter(({ phase }) => phase !== 'casting').map(({ effect }) => effect);
  const passive = [...gearIn(slots).flatMap(({ effects }) => effects), ...innate];
  return QUEST_PHASES.map((phase) => ({
    before: inPhase(done.filter(removes), phase),
    free: scrolls.flatMap(({ scroll, least }) => copiesOf(scroll, scroll.phase === phase ? least : 0)),
    after: inPhase(passive.filter(removes), phase),
  }));
}

function timesAsWell(a: Timings, b: Timings): boolean {
  return (
    a === b ||
    [...b].every(([scroll, theirs]) =>
      theirs.every(({ gain }) => a.get(scroll)!.some((ours) => ours.gain.dominates(gain))),
    )
  );
}

/** Two orders that leave the same monsters and spells go on alike, so the later is of use only for a better timing. */
function stateFilter({ budget }: Model): (state: State) => boolean {
  const seen = new Map<string, Timings[]>();
  return ({ round, left, horde, timings }) => {
    const key = [round, ...left.map(({ position }) => position), '', ...horde.counts].join();
    const earlier = seen.get(key) ?? [];
    if (earlier.some((each) => timesAsWell(each, timings))) return false;
    // Forgetting costs time, never an answer.
    if (seen.size * (key.length + ENTRY_OVERHEAD) > budget.thresholds.rememberedCharacters) seen.clear();
    seen.set(key, [...earlier, timings]);
    return true;
  };
}

function afterCasting(state: State, index: number, model: Model): State {
  const scroll = state.left[index]!;
  const [horde, order] = [state.horde.without(scroll.effect), [...state.order, scroll]];
  const isMoment = scroll.phase === 'casting' && state.timings.size > 0;
  const timings = isMoment
    ? withMoment(state.timings, knownOpposition(horde), order.length, model)
    : state.timings;
  return { round: state.round, left: state.left.toSpliced(index, 1), horde, timings, order };
}

/** What each order leaves, once for each outcome. */
export function* scenariosOf(model: Model, start: Start, selection: Selection): Generator<OrderedScenario> {
  const rounds = roundsOf(model, selection);
  const isNew = stateFilter(model);

  function* walk(state: State): Generator<OrderedScenario> {
    model.budget.check();
    if (!isNew(state)) return;
    const { round, left, timings, order } = state;
    for (const [index, scroll] of left.entries())
      if (scroll !== left[index - 1]) yield* walk(afterCasting(state, index, model));
    if (left.length > 0) return;
    const [current, next] = [rounds[round], rounds[round + 1]];
    if (!current) {
      yield { opposition: knownOpposition(state.horde), timings, order };
      return;
    }
    const horde = [...current.after, ...(next?.before ?? [])].reduce(
      (standing, effect) => standing.without(effect),
      state.horde,
    );
    yield* walk({ round: round + 1, left: next?.free ?? [], horde, timings, order });
  }

  yield* walk({ round: 0, left: rounds[0]!.free, horde: start.horde, timings: start.timings, order: [] });
}
