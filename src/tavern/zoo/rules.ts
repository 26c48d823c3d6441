import { pick, type Random } from '../chance.ts';
import { type Direction, DIRECTIONS, neighbour } from '../tiles.ts';

export const FOREST = { width: 15, height: 10 };
export const RUNAWAYS = ['lion', 'elephant', 'cobra', 'bear', 'turtle', 'frog'] as const;
export const LEVELS = [
  { number: 1, trees: 10, jumpEvery: 6, stepLimit: 100 },
  { number: 2, trees: 15, jumpEvery: 5, stepLimit: 125 },
  { number: 3, trees: 20, jumpEvery: 4, stepLimit: 150 },
  { number: 4, trees: 25, jumpEvery: 3, stepLimit: 175 },
] as const;

export type Level = (typeof LEVELS)[number];

export interface Hunt {
  level: Level;
  trees: readonly number[];
  hunter: number;
  free: readonly { name: (typeof RUNAWAYS)[number]; tile: number }[];
  sacks: readonly number[];
  droppings: readonly number[];
  steps: number;
}

export const TILES = Array.from({ length: FOREST.width * FOREST.height }, (_, tile) => tile);

function tilesWithout(taken: readonly number[]): number[] {
  return TILES.filter((tile) => !taken.includes(tile));
}

function isAllConnected(trees: readonly number[]): boolean {
  const open = new Set(tilesWithout(trees));
  const reached = new Set([...open].slice(0, 1));
  for (const tile of reached) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(tile, direction, FOREST);
      if (next !== null && open.has(next)) reached.add(next);
    }
  }
  return reached.size === open.size;
}

/** No tree may cut a tile off, so an animal is within reach wherever it jumps. */
export function startHunt(level: Level, random: Random): Hunt {
  const taken: number[] = [];
  while (taken.length < level.trees) {
    const tree = pick(tilesWithout(taken), random);
    if (isAllConnected([...taken, tree])) taken.push(tree);
  }
  const trees = [...taken];
  const place = (): number => taken[taken.push(pick(tilesWithout(taken), random)) - 1]!;
  return {
    level,
    trees,
    hunter: place(),
    free: RUNAWAYS.map((name) => ({ name, tile: place() })),
    sacks: [],
    droppings: [],
    steps: 0,
  };
}

export function outcomeOf({ free, steps, level }: Hunt): 'caught' | 'escaped' | null {
  return free.length === 0 ? 'caught' : steps >= level.stepLimit ? 'escaped' : null;
}

function afterJump(hunt: Hunt, random: Random): Hunt {
  const { trees, hunter, free, sacks, droppings } = hunt;
  const jumper = pick(free, random);
  const tile = pick(
    tilesWithout([...trees, hunter, ...free.map((animal) => animal.tile), ...sacks, ...droppings]),
    random,
  );
  return {
    ...hunt,
    free: free.map((animal) => (animal === jumper ? { ...animal, tile } : animal)),
    droppings: [...droppings, jumper.tile],
  };
}

/** Walking into a tree or the edge is no step. */
export function stepHunter(hunt: Hunt, direction: Direction, random: Random): Hunt {
  const hunter = neighbour(hunt.hunter, direction, FOREST);
  if (outcomeOf(hunt) || hunter === null || hunt.trees.includes(hunter)) return hunt;
  const free = hunt.free.filter(({ tile }) => tile !== hunter);
  const moved = {
    ...hunt,
    hunter,
    free,
    sacks: free.length < hunt.free.length ? [...hunt.sacks, hunter] : hunt.sacks,
    steps: hunt.steps + 1,
  };
  return !outcomeOf(moved) && moved.steps % hunt.level.jumpEvery === 0 ? afterJump(moved, random) : moved;
}
