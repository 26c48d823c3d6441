import { castOn } from '../../core/casts.ts';
import { countsOf, type Plan, type Quest, type Variant } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { isFought } from '../../planner/evening-totals.ts';
import { stockOf } from '../../planner/stock.ts';
import { current, show } from '../app-state.ts';
import { scrollsText } from '../recommendation/plan-text.ts';
import { nameOf } from '../wording/names.ts';

/** Whether the player must say which of the plan's scrolls he cast: he has ticked only some, or some were not his to cast. */
export function isSpendingUnclear(plan: Plan, variant: Variant): boolean {
  const ticked = castOn(plan, variant.quest).length;
  return (ticked > 0 && ticked < variant.spells.length) || stockOf(plan).shortagesFor(variant).length > 0;
}

export function endedText(
  plan: Plan,
  quest: Quest,
  outcome: 'won' | 'lost',
  spent: readonly string[],
): string {
  const scrolls = scrollsText(plan, countsOf(spent));
  return `${t(`${outcome}.done`, { name: nameOf(quest) })} ${scrolls ? t('spent', { scrolls }) : t('spent.none')}`;
}

/** Turns to the next quest that is fought tonight. */
export function showNextQuest(): void {
  const { plan, evening } = current();
  const next = plan.quests.find((each) => isFought(evening, each));
  if (next) show({ questId: next.id });
}
