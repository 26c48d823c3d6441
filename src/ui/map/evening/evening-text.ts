import { exact, plain } from '../../../core/numbers.ts';
import { t } from '../../../i18n/all-words.ts';
import type { EveningAnswer } from '../../../search/evening.ts';

/** How far off an unproved evening can be. */
export function boundsText({ reward, mostReward, leastCost }: EveningAnswer): string {
  return [
    mostReward > reward ? t('evening.mostReward', { reward: mostReward }) : t('evening.rewardProved'),
    leastCost > 0 ? t('evening.leastCost', { cost: leastCost }) : t('least.unknown'),
  ].join(' ');
}

/** What the evening gains over the cheapest win for each quest in turn. */
export function gainText({ reward, cost, oneByOne }: EveningAnswer): string {
  const gap = (more: number, less: number): number => plain(exact.of(more).minus(less));
  if (reward > oneByOne.reward)
    return t('evening.gain.reward', {
      gain: gap(reward, oneByOne.reward),
      count: oneByOne.won,
      reward: oneByOne.reward,
      cost: oneByOne.cost,
    });
  return cost < oneByOne.cost
    ? t('evening.gain.cost', { gain: gap(oneByOne.cost, cost) })
    : t('evening.gain.none');
}
