import { pick, type Random } from '../chance.ts';
import { type Direction, DIRECTIONS, type Extent, neighbour } from '../tiles.ts';

export const MOST_TILES_A_SIDE = 500;
export const FREE = '.';
export const PLAYER = '+';
const STEP_CHANCE = 0.15;

/** A tile is its character in the map, so it can hold only one thing. */
export interface Maze extends Extent {
  tiles: readonly string[];
  player: number;
  animals: readonly number[];
}

export interface MapFault {
  cause: 'empty' | 'large' | 'wide' | 'tall' | 'uneven' | 'character' | 'noPlayer' | 'twoPlayers';
  details: Record<string, string | number>;
}

export function readMap(text: string): Maze | MapFault {
  const lines = text
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split(/\r\n?|\n/, MOST_TILES_A_SIDE + 1)
    .map((line) => line.trimEnd());
  const width = lines[0]!.length;
  if (lines.length === 1 && width === 0) return { cause: 'empty', details: {} };
  let player = -1;
  for (const [row, line] of lines.entries()) {
    const fault = (cause: MapFault['cause'], details = {}): MapFault => ({
      cause,
      details: { line: row + 1, max: MOST_TILES_A_SIDE, ...details },
    });
    if (row === MOST_TILES_A_SIDE) return fault('tall');
    if (line.length > MOST_TILES_A_SIDE) return fault('wide');
    const stray = /[^.+0-9a-zA-Z]/u.exec(line);
    if (stray) return fault('character', { column: stray.index + 1, character: stray[0] });
    if (line.length !== width) return fault('uneven', { length: line.length, width });
    const column = line.indexOf(PLAYER);
    if (column >= 0 && (player >= 0 || line.lastIndexOf(PLAYER) !== column)) return fault('twoPlayers');
    if (column >= 0) player = row * width + column;
  }
  if (player < 0) return { cause: 'noPlayer', details: {} };
  const tiles = lines.join('').toLowerCase().split('');
  return {
    width,
    height: lines.length,
    tiles,
    player,
    animals: tiles.flatMap((tile, index) => (/\d/.test(tile) ? [index] : [])),
  };
}

/** Moves what stands on a tile, if the way is free, and gives where it is then. */
function step(tiles: string[], from: number, direction: Direction, extent: Extent): number {
  const to = neighbour(from, direction, extent);
  if (to === null || tiles[to] !== FREE) return from;
  [tiles[to], tiles[from]] = [tiles[from]!, FREE];
  return to;
}

export function movePlayer(maze: Maze, direction: Direction): Maze {
  const tiles = [...maze.tiles];
  return { ...maze, player: step(tiles, maze.player, direction, maze), tiles };
}

/** One tick of the clock. Each animal steps only by chance, which makes its intervals random. */
export function moveAnimals(maze: Maze, random: Random): Maze {
  const tiles = [...maze.tiles];
  return {
    ...maze,
    animals: maze.animals.map((tile) =>
      random() < STEP_CHANCE ? step(tiles, tile, pick(DIRECTIONS, random), maze) : tile,
    ),
    tiles,
  };
}
