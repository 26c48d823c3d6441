import type { Active } from './effects.ts';
import type { Phase } from './steps.ts';

/** When the game applies an effect. Within a phase, spells go in cast order and passive effects follow. */
export function phaseOf({ type, stage }: Pick<Active<unknown>, 'type' | 'stage'>): Phase {
  switch (type) {
    case 'kill-on-cast':
      return 'casting';
    case 'kill-before-fight':
      return 'kills';
    case 'flee':
      return 'flight';
    case 'quest-percent':
      return stage === 'passive' ? 'passive-factors' : 'casting';
    case 'hero-points':
      if (stage === 'passive') return 'passive-points';
      return stage === 'gold' ? 'gold-points' : 'mixed';
    case 'hero-percent':
      if (stage === 'gold') return 'gold-percent';
      return stage === 'neutral' ? 'mixed' : 'last';
  }
}

export function inPhase<N>(effects: readonly Active<N>[], phase: Phase): Active<N>[] {
  return effects.filter((effect) => phaseOf(effect) === phase);
}
