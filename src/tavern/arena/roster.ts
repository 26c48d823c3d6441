import { type Attack, checkRoster, type Fighter } from './rules.ts';

function attack<const Name extends string>(
  name: Name,
  power: number,
  cost: number,
  criticalChance: number,
  criticalMultiplier: number,
): Attack & { name: Name } {
  return { name, power, cost, criticalChance, criticalMultiplier };
}

/** The names are keys of the tavern's words. Nobody kills in one blow, and everybody outhits a rest. */
export const ROSTER = [
  {
    name: 'knight',
    health: 300,
    energy: 130,
    attacks: [
      attack('pommel', 32, 10, 0.2, 1.5),
      attack('slash', 60, 24, 0.25, 2),
      attack('charge', 100, 105, 0.15, 1.5),
    ],
  },
  {
    name: 'smith',
    health: 300,
    energy: 100,
    attacks: [
      attack('tongs', 30, 9, 0.1, 2),
      attack('hammer', 62, 24, 0.2, 1.8),
      attack('anvil', 105, 85, 0.1, 1.5),
    ],
  },
  {
    name: 'witch',
    health: 280,
    energy: 170,
    attacks: [
      attack('spark', 30, 11, 0.3, 2),
      attack('hex', 64, 32, 0.3, 2.2),
      attack('storm', 110, 140, 0.2, 1.6),
    ],
  },
  {
    name: 'thief',
    health: 280,
    energy: 130,
    attacks: [
      attack('trip', 22, 9, 0.5, 2.4),
      attack('dagger', 44, 26, 0.45, 3),
      attack('ambush', 70, 110, 0.4, 2.5),
    ],
  },
  {
    name: 'monk',
    health: 300,
    energy: 140,
    attacks: [
      attack('palm', 34, 13, 0.25, 1.5),
      attack('staff', 54, 28, 0.35, 1.9),
      attack('bell', 90, 115, 0.2, 1.8),
    ],
  },
] as const satisfies readonly Fighter[];

export type Champion = (typeof ROSTER)[number];

checkRoster(ROSTER);
