import { type Phase, ruleOf } from './effect-types.ts';
import type { Active } from './effects.ts';

/** When the game applies an effect. Within a phase, spells go in cast order and passive effects follow. */
export function phaseOf({ type, stage }: Pick<Active<unknown>, 'type' | 'stage'>): Phase {
  return ruleOf({ type }).phases[stage];
}

export function inPhase<N>(effects: readonly Active<N>[], phase: Phase): Active<N>[] {
  return effects.filter((effect) => phaseOf(effect) === phase);
}
