import type { ReactNode } from 'react';
import { eyes, layers, line, shape } from './animals.tsx';

/** A coat's colour, and what is worn or held over the head. */
const OUTFITS = {
  knight: [
    '#51617e',
    layers(
      shape('M28 42q0-28 22-28t22 28v-8H28z', '#b9c1cf'),
      line('M30 34v16M70 34v16', '#b9c1cf', 6),
      line('M50 14q4-12 18-7', '#cf3a30', 6),
      line('M86 82V26M79 70h14', '#8b96a8', 5),
    ),
  ],
  smith: [
    '#7a5230',
    layers(
      shape('M30 46q20 14 40 0q0 26-20 26T30 46z', '#b4502a'),
      line('M31 29h38', '#3a3f48', 6),
      line('M86 86V46', '#9a6634', 5),
      line('M79 42h14', '#6d7480', 14),
    ),
  ],
  witch: [
    '#5d3f94',
    layers(
      shape('M18 34l16-6L54 0l12 28 16 6z', '#3f2a68'),
      line('M30 38l-3 24M70 38l3 24', '#d08a27', 6),
      line('M88 90V44', '#7a5230', 4),
      line('M88 38h0', '#58c8d8', 14),
    ),
  ],
  thief: [
    '#33413a',
    layers(
      shape('M26 50q-2-36 24-38t24 38l-7-16H33z', '#33413a'),
      shape('M31 47h38q-4 16-19 16T31 47z', '#7d2f3f'),
      line('M84 80l8-24', '#b9c1cf', 5),
    ),
  ],
  monk: [
    '#c77a22',
    layers(
      line('M30 36v-4M70 36v-4', '#8b8f99', 7),
      line('M36 68q14 20 28 0', '#5a3a1c', 4),
      line('M86 94V18', '#9a6634', 5),
    ),
  ],
  hunter: [
    '#b5452f',
    layers(
      shape('M32 30q2-18 18-18t18 18z', '#e6d3a0'),
      line('M22 30h56', '#c9b078', 6),
      line('M36 68l26 24', '#5a3a1c', 5),
    ),
  ],
  keeper: [
    '#2c5f9e',
    layers(
      shape('M30 31q2-17 20-17t20 17z', '#2c5f9e'),
      line('M32 31h46', '#1d406c', 5),
      line('M41 51q9-5 18 0', '#8b8f99', 5),
    ),
  ],
} satisfies Record<string, [string, ReactNode]>;

export type Person = keyof typeof OUTFITS;

export function figure(person: Person): ReactNode {
  const [coat, attire] = OUTFITS[person];
  return layers(
    shape('M20 96q0-34 30-34t30 34z', coat),
    <circle cx={50} cy={42} r={20} fill="#f0c9a0" />,
    eyes(8, 41),
    line('M45 53q5 3 10 0', '#26221f', 2),
    attire,
  );
}

export function Picture({
  children,
  className = '',
}: {
  children: ReactNode;
  className?: string;
}): ReactNode {
  return (
    <svg className={`picture ${className}`} viewBox="0 0 100 100" aria-hidden>
      {children}
    </svg>
  );
}
