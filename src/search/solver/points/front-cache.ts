// Chooses how the front of the early spells is worked out, and caches it if it is the same in every scenario.
import type { Stats } from '../../../core/plan.ts';
import type { FightModel } from '../problem.ts';
import type { MonsterView } from '../scenario.ts';
import type { Interval } from './curve.ts';
import type { EarlySpells } from './early-spells.ts';
import { pointsOfSequences } from './gear-front.ts';
import type { Sequence } from './sequences.ts';
import { type OrderMethod, setsToOrder, spellFront } from './spell-front.ts';

export interface Front {
  sequences: Sequence[];
  /** The range of points that the sequences amount to. It is null where a stat may fall to 0. */
  points: Stats<Interval> | null;
  mostUnits: number;
  isExact: boolean;
}

// The `orderedSets` threshold is this many times lower while the cost has no limit, or if nothing can be cached.
const FEWER_WITH_NO_LIMIT = 20;
const FEWER_IF_TARGETED = 200;

/** The exact front serves every method, so it is returned whenever it is cached or quick to work out. */
export function createFrontCache(
  model: FightModel,
  early: EarlySpells,
): (monsters: MonsterView, method: OrderMethod, mostUnits: number) => Front {
  const known = new Map<OrderMethod, Front>();
  const work = setsToOrder(model, early) * (early.isInvariant ? 1 : FEWER_IF_TARGETED);
  const knownFor = (method: OrderMethod, mostUnits: number): Front | undefined =>
    (known.get(method)?.mostUnits ?? -Infinity) >= mostUnits ? known.get(method) : undefined;

  return (monsters, asked, mostUnits) => {
    const isQuick =
      work * (mostUnits < Infinity ? 1 : FEWER_WITH_NO_LIMIT) <= model.budget.thresholds.orderedSets;
    const method = isQuick ? 'exact' : asked;
    const found = knownFor('exact', mostUnits) ?? knownFor(method, mostUnits);
    if (found) return found;
    const sequences = spellFront(model, early, monsters, method, mostUnits);
    const front = {
      sequences,
      points: early.ranges && pointsOfSequences(sequences),
      mostUnits,
      isExact: method === 'exact',
    };
    if (early.isInvariant) known.set(method, front);
    return front;
  };
}
