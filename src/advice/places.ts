// Which places in the best order matter, and by how much.
import { rowById } from '../core/plan.ts';
import { compareSafeOdds, type SafeOdds, safeOddsOf } from '../core/safety.ts';
import { bestOrder, type OrderAnswer, type OrderRequest } from '../search/best-order.ts';
import { maySwapMatter } from '../search/lanes.ts';

const SECONDS = 2;

/** `first` belongs before `second`. */
export interface Place {
  first: string;
  second: string;
  /** What that multiplies the ratio by, against the least harmful move that turns the two round. Null where there is no ratio. */
  factor: number | null;
  /** The result after that move. */
  odds: SafeOdds;
}

export interface Places {
  /** The largest first. */
  places: Place[];
  /** The order after the one move of one spell that does the most harm. Null if none does any. */
  slip: { spells: string[]; odds: SafeOdds } | null;
  /** False if time ran out before every pair was tried. */
  isComplete: boolean;
}

export function placesOf({ fight, fixed, safety }: Omit<OrderRequest, 'seconds'>): Places {
  const end = performance.now() + SECONDS * 1000;
  const own = safeOddsOf(fight, safety);
  const found: Places = { places: [], slip: null, isComplete: true };
  const moved = (from: number, to: number): { spells: string[]; odds: SafeOdds } => {
    const spells = fight.spells.toSpliced(from, 1).toSpliced(to, 0, fight.spells[from]!);
    return { spells: spells.map(({ id }) => id), odds: safeOddsOf({ ...fight, spells }, safety) };
  };

  // Neighbours first, so that of equally costly slips the smallest is kept.
  for (let gap = 1; gap < fight.spells.length; gap++) {
    for (let early = fixed; early + gap < fight.spells.length; early++) {
      const [first, second] = [fight.spells[early]!, fight.spells[early + gap]!];
      if (!maySwapMatter(first, second)) continue;
      found.isComplete &&= performance.now() < end;
      if (!found.isComplete) break;
      const [worse, milder] = [moved(early, early + gap), moved(early + gap, early)].sort((a, b) =>
        compareSafeOdds(a.odds, b.odds),
      );
      if (compareSafeOdds(worse!.odds, found.slip?.odds ?? own) < 0) found.slip = worse!;
      const { odds } = milder!;
      const isNew = !found.places.some((place) => place.first === first.id && place.second === second.id);
      if (isNew && compareSafeOdds(odds, own) < 0)
        found.places.push({
          first: first.id,
          second: second.id,
          factor: own.ratio && odds.ratio ? own.ratio / odds.ratio : null,
          odds,
        });
    }
  }
  found.places.sort((a, b) => compareSafeOdds(a.odds, b.odds));
  return found;
}

export interface ExplainedOrder extends OrderAnswer {
  /** Left out until the search has ended. */
  why?: Places;
}

export function explainedOrder(
  request: OrderRequest,
  onProgress?: (soFar: ExplainedOrder) => void,
): ExplainedOrder {
  const { fight } = request;
  const answer = bestOrder(request, onProgress);
  const spells = answer.spells.map((id) => rowById(fight.spells, id));
  return { ...answer, why: placesOf({ ...request, fight: { ...fight, spells } }) };
}
