import type { Random } from '../chance.ts';

export interface Attack {
  name: string;
  power: number;
  cost: number;
  criticalChance: number;
  criticalMultiplier: number;
}

export interface Fighter {
  name: string;
  health: number;
  energy: number;
  attacks: readonly Attack[];
}

export interface Corner {
  fighter: Fighter;
  health: number;
  energy: number;
}

export type Seat = 0 | 1;

/** A turn that has begun: the defender has had his rest. */
export interface Bout {
  corners: readonly [Corner, Corner];
  attacker: Seat;
}

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Throws on a roster that breaks the rules. */
export function checkRoster(roster: readonly Fighter[]): void {
  const areUnique = (named: readonly { name: string }[]): boolean =>
    new Set(named.map(({ name }) => name)).size === named.length;
  const areWhole = (least: number, ...figures: number[]): boolean =>
    figures.every((figure) => Number.isInteger(figure) && figure >= least);
  const isFair = ({ power, cost, criticalChance: chance, criticalMultiplier: multiplier }: Attack): boolean =>
    areWhole(1, power, cost) && chance > 0 && chance <= 0.5 && multiplier > 1 && multiplier <= 3;
  if (!areUnique(roster)) throw new RangeError('Two fighters share a name');
  for (const { name, health, energy, attacks } of roster) {
    if (!areWhole(0, health, energy) || !areUnique(attacks) || !attacks.every(isFair))
      throw new RangeError(`${name} breaks the arena's rules`);
  }
}

export function startBout(first: Fighter, second: Fighter, attacker: Seat = 0): Bout {
  const fresh = (fighter: Fighter): Corner => ({ fighter, health: fighter.health, energy: fighter.energy });
  return { corners: [fresh(first), fresh(second)], attacker };
}

export function winnerOf({ corners }: Bout): Seat | null {
  return corners[0].health === 0 ? 1 : corners[1].health === 0 ? 0 : null;
}

export function affordable({ corners, attacker }: Bout): Attack[] {
  return corners[attacker].fighter.attacks.filter(({ cost }) => cost <= corners[attacker].energy);
}

export function damageOf({ power, criticalMultiplier }: Attack, isCritical: boolean): number {
  // 50 × 2.3 is 114.99999999999999 in doubles.
  return isCritical ? Math.floor(power * criticalMultiplier + 1e-9) : power;
}

function rested({ fighter, health, energy }: Corner): Corner {
  const recover = (now: number, full: number): number => Math.min(full, now + Math.floor(full / 10));
  return { fighter, health: recover(health, fighter.health), energy: recover(energy, fighter.energy) };
}

/** The blow, or a pass for null, and then the start of the next turn. */
export function afterBlow({ corners, attacker }: Bout, attack: Attack | null, isCritical: boolean): Bout {
  const [striker, struck] = [corners[attacker], corners[other(attacker)]];
  const hurt = {
    ...struck,
    health: Math.max(0, struck.health - (attack ? damageOf(attack, isCritical) : 0)),
  };
  const tired = { ...striker, energy: striker.energy - (attack?.cost ?? 0) };
  const next = hurt.health > 0 ? rested(tired) : tired;
  return { corners: attacker === 0 ? [next, hurt] : [hurt, next], attacker: other(attacker) };
}

export interface Turn {
  before: Bout;
  after: Bout;
  attack: Attack | null;
  isCritical: boolean;
}

/** Null is a refusal, which does not cost the turn: an attack that he cannot afford, or a pass when he could attack. */
export function playTurn(bout: Bout, attack: Attack | null, random: Random): Turn | null {
  const allowed = affordable(bout);
  if (winnerOf(bout) !== null || (attack ? !allowed.includes(attack) : allowed.length > 0)) return null;
  const isCritical = attack !== null && random() < attack.criticalChance;
  return { before: bout, after: afterBlow(bout, attack, isCritical), attack, isCritical };
}
