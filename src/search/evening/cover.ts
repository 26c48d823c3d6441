// A covering knapsack by depth-first branch and bound, cut short. It only suggests: no bound rests on it.
export interface Piece {
  gain: number;
  price: number;
}

const MOST_VISITS = 3000;

/** The cheapest pieces found whose gains reach `need`, for less than `below`. Gains must be above 0. */
export function cheapCover<P extends Piece>(
  pieces: readonly P[],
  need: number,
  below: number,
): P[] | undefined {
  const sorted = pieces.toSorted((a, b) => a.price / a.gain - b.price / b.gain || b.gain - a.gain);
  const taken: P[] = [];
  let best: P[] | undefined;
  let visits = 0;

  /** What is missing costs at least this, since the best bargains are taken first and the last in part. */
  const leastPrice = (from: number, missing: number): number => {
    let total = 0;
    for (let index = from; index < sorted.length; index++) {
      const { gain, price } = sorted[index]!;
      if (gain >= missing) return total + (price * missing) / gain;
      total += price;
      missing -= gain;
    }
    return Infinity;
  };

  const visit = (from: number, missing: number, price: number): void => {
    if (missing <= 0) {
      if (price < below) [best, below] = [[...taken], price];
      return;
    }
    for (let index = from; index < sorted.length; index++) {
      if (visits++ > MOST_VISITS || price + leastPrice(index, missing) >= below) return;
      const piece = sorted[index]!;
      taken.push(piece);
      visit(index + 1, missing - piece.gain, price + piece.price);
      taken.pop();
    }
  };
  visit(0, need, 0);
  return best;
}
