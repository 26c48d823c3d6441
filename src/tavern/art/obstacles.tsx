import type { ReactNode } from 'react';
import { layers, line, shape } from './animals.tsx';

const WOOD = '#7a5230';

type Drawing = (colour: string) => ReactNode;

const wall: Drawing = (colour) =>
  layers(
    shape('M0 0h100v100H0z', colour),
    line('M0 1h100M0 34h100M0 67h100M30 1v33M80 1v33M55 34v33M5 34v33M30 67v33M80 67v33', '#0004', 3),
  );
const tree: Drawing = (colour) =>
  layers(
    line('M50 60v30', WOOD, 12),
    shape('M28 70a19 19 0 0 1-5-36a27 27 0 0 1 54 0a19 19 0 0 1-5 36z', colour),
    line('M36 34q4-12 16-13', '#fff4', 5),
  );
const pond: Drawing = (colour) =>
  layers(
    <rect x={2} y={2} width={96} height={96} rx={26} fill={colour} />,
    line('M20 36q8-8 16 0t16 0M46 66q8-8 16 0t16 0', '#fff9', 4),
  );
const rock: Drawing = (colour) =>
  layers(shape('M8 84l8-38 24-26 30 6 20 32 2 26z', colour), shape('M70 26l20 32 2 26H58l6-30z', '#0002'));
const spruce: Drawing = (colour) =>
  layers(line('M50 76v16', WOOD, 10), shape('M50 4l22 30H62l20 24H70l20 24H10l20-24H18l20-24H28z', colour));
const barrel: Drawing = (colour) =>
  layers(
    shape('M26 12h48q16 38 0 78H26q-16-40 0-78z', colour),
    line('M21 32h58M21 70h58M42 14v74M58 14v74', '#0005', 3),
  );
const mushroom: Drawing = (colour) =>
  layers(
    line('M50 54v28', '#f3e7cf', 22),
    shape('M8 58q4-46 42-46t42 46z', colour),
    line('M32 40h1M54 28h1M68 46h1', '#fff', 10),
  );

/** Seven things in four colours each, which gives every letter a picture of its own. */
const THINGS: [Drawing, ...colours: string[]][] = [
  [wall, '#8b8f99', '#b0603f', '#c9b078', '#5d6b62'],
  [tree, '#2f7d3b', '#d08a27', '#d98bb0', '#a83a2c'],
  [pond, '#3f8fd6', '#58703a', '#d9541e', '#a5d8e8'],
  [rock, '#7d838d', '#b89a68', '#4b4f58', '#9a6fd0'],
  [spruce, '#1e5c3a', '#3f7f8c', '#dfe9ee', '#8a7a2c'],
  [barrel, '#9a6634', '#7d2f3f', '#4a6484', '#c2a23c'],
  [mushroom, '#cf3a30', '#8a5a33', '#e2a92c', '#7a55b8'],
];

export function obstacle(letter: string): ReactNode {
  const index = letter.charCodeAt(0) - 'a'.charCodeAt(0);
  const [draw, ...colours] = THINGS[index % THINGS.length]!;
  return draw(colours[Math.floor(index / THINGS.length)]!);
}

/** A plain tile, which its class colours. */
export function ground(className: string): ReactNode {
  return <rect width={100} height={100} className={className} />;
}

export const SACK = layers(
  shape('M40 30L32 12h36l-8 18q28 22 24 46q-2 14-34 14T16 76q-4-24 24-46z', '#cdb07c'),
  line('M38 31h24', WOOD, 6),
);
export const DROPPINGS = layers(
  line('M26 76h48', '#6b4421', 22),
  line('M34 58h32', '#7d5129', 20),
  line('M44 42h10l3-8', '#8f5f31', 15),
);
export const BARS = layers(
  line('M4 4h92v92H4z', '#4b4f58', 7),
  line('M27 4v92M50 4v92M73 4v92', '#4b4f58', 4),
);
