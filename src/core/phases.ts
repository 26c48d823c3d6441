import { type HeroPhase, type Phase, type QuestPhase, ruleOf } from './effect-types.ts';
import type { Active } from './effects.ts';

/** In the order that the game applies them. */
export const HERO_PHASES: readonly HeroPhase[] = [
  'passive-points',
  'gold-points',
  'gold-percent',
  'mixed',
  'last',
];
export const QUEST_PHASES: readonly QuestPhase[] = ['casting', 'kills', 'flight', 'passive-factors'];

/** When the game applies an effect. Within a phase, spells go in cast order and passive effects follow. */
export function phaseOf({ type, stage }: Pick<Active<unknown>, 'type' | 'stage'>): Phase {
  return ruleOf({ type }).phases[stage];
}

export function inPhase<N>(effects: readonly Active<N>[], phase: Phase): Active<N>[] {
  return effects.filter((effect) => phaseOf(effect) === phase);
}
