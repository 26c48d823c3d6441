import type { Phase } from '../../core/effect-types.ts';
import type { Horde } from '../../core/horde.ts';
import { inPhase } from '../../core/phases.ts';
import type { Budget } from './budget.ts';
import type { Estimate } from './estimate.ts';
import { Gain } from './gain.ts';
import { type Effect, gearIn, isTimedWeakening, type Problem, removes, type Scroll } from './problem.ts';
import { gainOf, knownField, type Placements, type Scene, withMoment } from './scenario.ts';
import type { Selection } from './selection.ts';

const REMEMBERED_CHARACTERS = 30_000_000;
const ENTRY_OVERHEAD = 100;

/** The quest once the spells that are cast already have acted at casting. */
export interface Outset extends Omit<Scene, 'field'> {
  horde: Horde<Estimate>;
}

export function outsetOf({ horde: whole, cast, stock, readings }: Problem): Outset {
  let horde = whole;
  let fixedGain = Gain.none(readings.length);
  for (const scroll of cast) {
    if (scroll.phase === 'casting' && removes(scroll.effect)) horde = horde.without(scroll.effect);
    if (isTimedWeakening(scroll))
      fixedGain = fixedGain.times(gainOf(scroll.effect, knownField(horde), readings));
  }
  const unplaced: Placements = new Map(stock.filter(isTimedWeakening).map((scroll) => [scroll, []]));
  return { horde, fixedGain, placements: withMoment(unplaced, knownField(horde), 0, readings) };
}

/** Removals in an order that is given, and then removals in any order. */
interface Round {
  given: Effect[];
  free: Scroll[];
}

function roundsOf(problem: Problem, selection: Selection): Round[] {
  const cast = problem.cast.map(({ effect }) => effect);
  const passive = [...gearIn(selection.slots).flatMap(({ effects }) => effects), ...problem.innate];
  const free = (phase: Phase): Scroll[] =>
    selection.scrolls
      .filter((each) => each.scroll.phase === phase && removes(each.scroll.effect))
      .flatMap(({ scroll, least }) => Array.from({ length: least }, () => scroll));
  return [
    { given: [], free: free('casting') },
    { given: inPhase(cast, 'kills'), free: free('kills') },
    { given: [...inPhase(passive, 'kills'), ...inPhase(cast, 'flight')], free: free('flight') },
    { given: inPhase(passive, 'flight'), free: [] },
  ];
}

function placesAsWell(a: Placements, b: Placements): boolean {
  return (
    a === b ||
    [...b].every(([scroll, theirs]) =>
      theirs.every(({ gain }) => a.get(scroll)!.some((ours) => ours.gain.covers(gain))),
    )
  );
}

export interface Fate extends Scene {
  /** The removing spells, in cast order. */
  order: Scroll[];
}

/** Yields what each order of a decided selection leaves. Orders that reach an equal state merge. */
export function* fatesOf(
  problem: Problem,
  outset: Outset,
  selection: Selection,
  budget: Budget,
): Generator<Fate> {
  const rounds = roundsOf(problem, selection);
  const seen = new Map<string, Placements[]>();
  const positions = new Map(problem.stock.map((scroll, position) => [scroll, position]));

  function isNew(key: string, placements: Placements): boolean {
    const earlier = seen.get(key) ?? [];
    if (earlier.some((each) => placesAsWell(each, placements))) return false;
    // Forgetting costs time, never an answer.
    if (seen.size * (key.length + ENTRY_OVERHEAD) > REMEMBERED_CHARACTERS) seen.clear();
    seen.set(key, [...earlier, placements]);
    return true;
  }

  function* walk(
    round: number,
    left: Scroll[],
    horde: Horde<Estimate>,
    placements: Placements,
    order: Scroll[],
  ): Generator<Fate> {
    budget.check();
    if (
      !isNew([round, ...left.map((scroll) => positions.get(scroll)), '', ...horde.counts].join(), placements)
    )
      return;
    if (left.length === 0) {
      const next = rounds[round + 1];
      if (next)
        yield* walk(
          round + 1,
          next.free,
          next.given.reduce((standing, effect) => standing.without(effect), horde),
          placements,
          order,
        );
      else yield { field: knownField(horde), fixedGain: outset.fixedGain, placements, order };
      return;
    }
    for (const [index, scroll] of left.entries()) {
      if (scroll === left[index - 1]) continue;
      const after = horde.without(scroll.effect);
      const isMoment = round === 0 && placements.size > 0;
      const moments = isMoment
        ? withMoment(placements, knownField(after), order.length + 1, problem.readings)
        : placements;
      yield* walk(round, left.toSpliced(index, 1), after, moments, [...order, scroll]);
    }
  }

  yield* walk(0, rounds[0]!.free, outset.horde, outset.placements, []);
}
