// Puts an upgrade's effect on the evening into words, for the page and the command alike.
import { t } from './all-words.ts';

/** The evening with the upgrade, less the evening without. */
export interface EveningChange {
  reward: number;
  cost: number;
  /** The quests that are newly won, and those that are given up. */
  gained: string[];
  lost: string[];
  /** Both evenings are proved. */
  isExact: boolean;
}

export function eveningChangeText(
  { reward, cost, gained, lost, isExact }: EveningChange,
  namesOf: (quests: string[]) => string,
): string {
  if (reward === 0 && cost === 0) return t(isExact ? 'upgrade.same' : 'upgrade.unclear');
  let text = t(cost < 0 ? 'upgrade.saves' : 'upgrade.costs', { cost: Math.abs(cost) });
  if (reward < 0) text = t('upgrade.lessReward', { reward: -reward });
  if (reward > 0)
    text = t(lost.length > 0 ? 'upgrade.moreReward' : 'upgrade.wins', { quests: namesOf(gained), reward });
  if (reward > 0 && cost > 0) text = t('upgrade.dearer', { text, cost });
  if (lost.length > 0) text = t('upgrade.drops', { text, quests: namesOf(lost) });
  return isExact ? text : t('estimate', { text });
}
