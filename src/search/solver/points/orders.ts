// Tries every order of one phase's points and percentages, by dynamic programming over the sets of spells.
// Sequences are built from the last spell to the first. One set has one cost, so only its strongest stay.
import { addsPoints } from '../../../core/effect-types.ts';
import { eachStat } from '../../../core/plan.ts';
import type { Budget } from '../budget.ts';
import type { Scroll } from '../problem.ts';
import { chain, type Sequence } from './sequences.ts';

export interface OrderContext {
  empty: Sequence;
  sequenceOf(this: void, scroll: Scroll): Sequence;
  prune(this: void, sequences: Sequence[]): Sequence[];
  mayHitZero: boolean;
  budget: Budget;
}

/** A set of spells is a number with one digit for each spell: how many copies of it the set has. */
interface Digit {
  scroll: Scroll;
  sequence: Sequence;
  /** The amount that one more copy adds to the set's number. */
  step: number;
}

export function countSets(scrolls: readonly Scroll[]): number {
  return scrolls.reduce((count, { most }) => count * (most + 1), 1);
}

function digitsOf(scrolls: readonly Scroll[], { sequenceOf }: OrderContext): Digit[] {
  return scrolls.map((scroll, place) => ({
    scroll,
    sequence: sequenceOf(scroll),
    step: countSets(scrolls.slice(0, place)),
  }));
}

function copiesIn(set: number, { scroll, step }: Digit): number {
  return Math.floor(set / step) % (scroll.most + 1);
}

function hasAllNeeded(set: number, digits: readonly Digit[]): boolean {
  return digits.every((digit) => copiesIn(set, digit) >= digit.scroll.least);
}

/** The sequences of one set of percentages, indexed by the set of points. */
type Row = Sequence[][];

/** Gives a sequence the template's slope objects. One set has one slope, and identity spares comparing decimals. */
function withSlopesOf(template: Sequence, sequence: Sequence): Sequence {
  const curves = sequence.curves.map((each, reading) =>
    eachStat((stat) => ({ ...each[stat], slope: template.curves[reading]![stat].slope })),
  );
  return { label: sequence.label, curves };
}

function beginWithPercentage(
  set: number,
  percentages: readonly Digit[],
  rows: readonly Row[],
  context: OrderContext,
): Row {
  const firsts = percentages.filter((digit) => copiesIn(set, digit) > 0);
  let template: Sequence | undefined;
  return rows[0]!.map((_, points) =>
    context.prune(
      firsts.flatMap(({ sequence, step }) =>
        rows[set - step]![points]!.map((rest) => {
          const longer = chain(sequence, rest, context.mayHitZero);
          return withSlopesOf((template ??= longer), longer);
        }),
      ),
    ),
  );
}

/** Adds the sequences that begin with points. Adjacent points need only one order, unless a stat may hit 0. */
function beginWithPoints(row: Row, points: readonly Digit[], { prune, mayHitZero }: OrderContext): void {
  const extend = (set: number, digit: Digit): void => {
    if (copiesIn(set, digit) === 0) return;
    row[set] = prune([
      ...row[set]!,
      ...row[set - digit.step]!.map((rest) => chain(digit.sequence, rest, mayHitZero)),
    ]);
  };
  if (mayHitZero) for (const set of row.keys()) for (const digit of points) extend(set, digit);
  else for (const digit of points) for (const set of row.keys()) extend(set, digit);
}

/** The undominated sequences of every set that has the spells which must be cast. */
export function everyOrder(scrolls: readonly Scroll[], context: OrderContext): Sequence[] {
  const [ofPoints, ofPercentages] = [true, false].map((is) =>
    scrolls.filter(({ effect }) => addsPoints(effect) === is),
  );
  context.budget.check(countSets(scrolls));
  const [points, percentages] = [digitsOf(ofPoints!, context), digitsOf(ofPercentages!, context)];
  const rows: Row[] = [];
  let live = 0;
  for (let set = 0; set < countSets(ofPercentages!); set++) {
    const row: Row =
      set === 0
        ? Array.from({ length: countSets(ofPoints!) }, (_, each) => (each === 0 ? [context.empty] : []))
        : beginWithPercentage(set, percentages, rows, context);
    beginWithPoints(row, points, context);
    context.budget.check((live += row.flat().length));
    rows.push(row);
  }
  return rows
    .filter((_, set) => hasAllNeeded(set, percentages))
    .flatMap((row) => row.filter((_, set) => hasAllNeeded(set, points)).flat());
}
