import { affordable, afterBlow, type Attack, type Bout, type Corner, other } from './rules.ts';

const TURNS_AHEAD = 4;
const WIN = 10_000;
// Energy is damage not yet dealt, at about this rate across the roster.
const DAMAGE_PER_ENERGY = 1.8;

/** Expectimax: the bout's worth to the one whose turn it is. An earlier win is worth more. */
function worthOf(bout: Bout, depth: number): number {
  const [own, theirs] = [bout.corners[bout.attacker], bout.corners[other(bout.attacker)]];
  if (own.health === 0) return -WIN - depth;
  const reserves = ({ health, energy }: Corner): number => health + energy * DAMAGE_PER_ENERGY;
  if (depth === 0) return reserves(own) - reserves(theirs);
  const attacks = affordable(bout);
  if (attacks.length === 0) return -worthOf(afterBlow(bout, null, false), depth - 1);
  return Math.max(...attacks.map((attack) => expectedWorth(bout, attack, depth)));
}

function expectedWorth(bout: Bout, attack: Attack, depth: number): number {
  const outcome = (isCritical: boolean): number => -worthOf(afterBlow(bout, attack, isCritical), depth - 1);
  return attack.criticalChance * outcome(true) + (1 - attack.criticalChance) * outcome(false);
}

/** Null when it must pass. */
export function computerAttack(bout: Bout): Attack | null {
  const rated = affordable(bout).map((attack) => ({
    attack,
    worth: expectedWorth(bout, attack, TURNS_AHEAD),
  }));
  return rated.sort((a, b) => b.worth - a.worth)[0]?.attack ?? null;
}
