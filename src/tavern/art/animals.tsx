// Every picture fills a square of 100.
import type { ReactNode } from 'react';

const INK = '#26221f';

function pair(gap: number, cy: number, r: number, fill: string): ReactNode {
  return [-gap, gap].map((shift) => <circle key={shift} cx={50 + shift} cy={cy} r={r} fill={fill} />);
}

function oval(cy: number, rx: number, ry: number, fill: string): ReactNode {
  return <ellipse cx={50} cy={cy} rx={rx} ry={ry} fill={fill} />;
}

export function line(d: string, stroke: string, width: number): ReactNode {
  return (
    <path
      d={d}
      fill="none"
      stroke={stroke}
      strokeWidth={width}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}

export function shape(d: string, fill: string): ReactNode {
  return <path d={d} fill={fill} />;
}

export function layers(...parts: ReactNode[]): ReactNode {
  return parts.map((part, index) => <g key={index}>{part}</g>);
}

export function eyes(gap: number, cy: number): ReactNode {
  return pair(gap, cy, 3.5, INK);
}

const snout = (y: number): ReactNode =>
  layers(oval(y, 5.5, 4, INK), line(`M41 ${y + 9}q5 4 9-3q4 7 9 3`, INK, 2));

export const ANIMALS = {
  lion: layers(
    shape(
      'M50 4l12 9 15-1 4 14 13 9-5 15 5 15-13 9-4 14-15-1-12 9-12-9-15 1-4-14-13-9 5-15-5-15 13-9 4-14 15 1z',
      '#a9541c',
    ),
    pair(20, 29, 8, '#f0b646'),
    oval(52, 27, 27, '#f0b646'),
    oval(64, 14, 11, '#fbe6b5'),
    eyes(11, 45),
    snout(58),
  ),
  elephant: layers(
    pair(26, 42, 22, '#8792a6'),
    pair(28, 43, 13, '#d3aebb'),
    oval(42, 23, 26, '#a5afc1'),
    line('M38 62l-5 13M62 62l5 13', '#fff', 5),
    line('M50 52v26q0 12 13 8', '#a5afc1', 14),
    eyes(11, 40),
  ),
  cobra: layers(
    line('M50 50v22q-28 0-26 10t30 6t32-14', '#7c8a1e', 12),
    oval(36, 25, 27, '#7c8a1e'),
    oval(48, 11, 18, '#e8dc8a'),
    oval(26, 15, 14, '#a5b531'),
    line('M50 38v9l-4 5m4-5l4 5', '#d22c2c', 2.5),
    eyes(7, 24),
  ),
  bear: layers(
    pair(26, 24, 14, '#6d4526'),
    pair(26, 24, 7, '#c69a6c'),
    oval(54, 36, 34, '#7f5330'),
    oval(67, 17, 14, '#dcb88f'),
    eyes(14, 46),
    snout(61),
  ),
  turtle: layers(
    line('M28 66v12M62 66v12M70 60l12-8', '#8fc45a', 13),
    <circle cx={84} cy={48} r={11} fill="#8fc45a" />,
    shape('M8 68q2-44 37-44t35 44z', '#2f6b3c'),
    line('M33 40h22l7 14-7 12H33l-7-12zM33 40l-6-8M55 40l6-9M62 54h14M26 54H12', '#9bcf7c', 2.5),
    <circle cx={87} cy={45} r={2.5} fill={INK} />,
  ),
  frog: layers(
    line('M24 68L12 84h16M76 68l12 16H72', '#268a3a', 9),
    pair(19, 31, 14, '#38ad4e'),
    oval(57, 36, 26, '#38ad4e'),
    pair(19, 30, 8, '#fff'),
    eyes(19, 30),
    line('M29 57q21 18 42 0', INK, 3),
  ),
  monkey: layers(
    pair(35, 50, 12, '#8a5a33'),
    pair(35, 50, 6, '#f0cba0'),
    oval(50, 32, 35, '#8a5a33'),
    pair(11, 43, 14, '#f0cba0'),
    oval(64, 22, 16, '#f0cba0'),
    eyes(11, 43),
    pair(3, 57, 1.5, INK),
    line('M38 66q12 11 24 0', INK, 3),
  ),
  rabbit: layers(
    line('M39 44L33 13M61 44l6-31', '#f3efe8', 16),
    line('M38 38l-5-23M62 38l5-23', '#eba9b4', 6),
    oval(63, 29, 27, '#f3efe8'),
    eyes(12, 58),
    snout(68),
  ),
  fox: layers(
    shape('M14 10l26 19h20l26-19 4 46-40 34-40-34z', '#e0702a'),
    shape('M10 56q28-2 40 34q12-36 40-34L50 92z', '#fff'),
    shape('M20 21l12 10-13 8zM80 21L68 31l13 8z', INK),
    eyes(16, 52),
    oval(86, 6, 5, INK),
  ),
  owl: layers(
    shape('M20 10l18 12h24l18-12v50q0 32-30 32T20 60z', '#77604c'),
    oval(74, 18, 16, '#d8c3a3'),
    pair(14, 41, 14, '#fff'),
    pair(14, 41, 8, '#f0b646'),
    eyes(14, 41),
    shape('M44 51h12l-6 12z', '#e0702a'),
  ),
};
