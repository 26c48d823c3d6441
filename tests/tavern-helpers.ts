import { DIRECTIONS, neighbour } from '../src/tavern/tiles.ts';
import { FOREST } from '../src/tavern/zoo/rules.ts';

/** The Park-Miller generator. The seed is spread first, since small ones begin alike. */
export function seededRandom(seed) {
  let state = (seed * 987_654_321) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Each tile that the hunter can reach, the nearest first, with the first step towards it. */
export function waysFrom(hunter, trees) {
  const ways = new Map([[hunter, null]]);
  for (const [tile, first] of ways) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(tile, direction, FOREST);
      if (next !== null && !trees.includes(next) && !ways.has(next)) ways.set(next, first ?? direction);
    }
  }
  return ways;
}
