// What a variant casts and wears otherwise than another.
import { greatest } from 'd3-array';
import type { Item } from '../core/plan.ts';
import { sharesSlot } from '../core/targets.ts';
import { castKeys } from './contributions.ts';

export type CastMark = 'same' | 'earlier' | 'later' | 'added';

/** The longest rising subsequence of the numbers. */
function longestRise(numbers: readonly number[]): Set<number> {
  const longest = (runs: number[][]): number[] => greatest(runs, (run) => run.length) ?? [];
  const runs: number[][] = [];
  for (const number of numbers) runs.push([...longest(runs.filter((run) => run.at(-1)! < number)), number]);
  return new Set(longest(runs));
}

/** The fewest spells are marked as moved. Of two that have changed places, both are. */
export function castChanges(
  baseline: readonly string[],
  spells: readonly string[],
): { marks: CastMark[]; dropped: string[] } {
  const [before, after] = [castKeys(baseline), castKeys(spells)];
  const shared = before.filter((key) => after.includes(key));
  const oldPlaces = after.filter((key) => before.includes(key)).map((key) => shared.indexOf(key));
  const kept = longestRise(oldPlaces);
  const marks = after.map((key): CastMark => {
    const from = shared.indexOf(key);
    if (from < 0) return 'added';
    const to = oldPlaces.indexOf(from);
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    const isSwapped =
      low < high &&
      oldPlaces[from] === to &&
      oldPlaces.every((place, at) => at <= low || at >= high || place === at);
    if (kept.has(from) && !isSwapped) return 'same';
    if (from === to) return oldPlaces.slice(to).some((place) => place < from) ? 'earlier' : 'later';
    return to < from ? 'earlier' : 'later';
  });
  return { marks, dropped: baseline.filter((_, place) => !after.includes(before[place]!)) };
}

/** One or both are set. Both: one item takes the other's slot. */
export interface GearChange {
  on?: Item;
  off?: Item;
}

export function gearChanges(
  items: readonly Item[],
  before: readonly string[],
  after: readonly string[],
): GearChange[] {
  const [was, is] = [new Set(before), new Set(after)];
  const takenOff = items.filter(({ id }) => was.has(id) && !is.has(id));
  const putOn = items.filter(({ id }) => is.has(id) && !was.has(id));
  const swaps = putOn.map((on) => ({ on, off: takenOff.find((off) => sharesSlot(on, off)) }));
  return [
    ...swaps,
    ...takenOff.filter((item) => !swaps.some(({ off }) => off === item)).map((off) => ({ off })),
  ];
}
