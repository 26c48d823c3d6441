import { t } from '../../i18n/all-words.ts';

/** How far off an unproved cheapest win can be. */
export function leastCostText(leastCost: number, chance: number): string {
  const goal = chance === 100 ? 'sure' : 'chance';
  if (leastCost === Infinity) return t(`least.none.${goal}`);
  return leastCost > 0 ? t(`least.${goal}`, { cost: leastCost }) : t('least.unknown');
}
