export const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Extent {
  width: number;
  height: number;
}

/** Tiles are numbered row after row. Null past the edge. */
export function neighbour(tile: number, direction: Direction, { width, height }: Extent): number | null {
  const x = (tile % width) + Number(direction === 'right') - Number(direction === 'left');
  const y = Math.floor(tile / width) + Number(direction === 'down') - Number(direction === 'up');
  return x < 0 || y < 0 || x >= width || y >= height ? null : y * width + x;
}
