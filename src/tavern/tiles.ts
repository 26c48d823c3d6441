export const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Extent {
  width: number;
  height: number;
}

/** Tiles are numbered row after row. */
export function positionOf(tile: number, { width }: Extent): { column: number; row: number } {
  return { column: tile % width, row: Math.floor(tile / width) };
}

/** The next tile in a direction. Null past the edge. */
export function neighbour(tile: number, direction: Direction, extent: Extent): number | null {
  const { column, row } = positionOf(tile, extent);
  const x = column + Number(direction === 'right') - Number(direction === 'left');
  const y = row + Number(direction === 'down') - Number(direction === 'up');
  return x < 0 || y < 0 || x >= extent.width || y >= extent.height ? null : y * extent.width + x;
}
