import { castOn } from '../../core/casts.ts';
import { countsOf, type Plan, type Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { isFought } from '../../planner/evening-totals.ts';
import { Evening } from '../../planner/evening.ts';
import { standingOf } from '../../planner/standing.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { current, show } from '../app-state.ts';
import { scrollsText } from '../recommendation/plan-text.ts';
import { nameOf } from '../wording/names.ts';

/** Whether the player must say which of the plan's scrolls he cast: he has ticked only some, some are another quest's, or they could not win. */
export function isSpendingUnclear({ plan, stock }: Evening, variant: ShownVariant): boolean {
  const ticked = castOn(plan, variant.quest).length;
  if (ticked === variant.spells.length) return false;
  return (
    ticked > 0 || stock.shortagesFor(variant).length > 0 || standingOf(plan, variant).grade === 'sure-loss'
  );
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

/** Shows the next fight from its top: the same quest after a loss, and tonight's next one after a win. */
export function showNextFight(outcome: 'won' | 'lost'): void {
  scrollTo({ top: 0 });
  if (outcome === 'lost') return;
  const { plan, evening } = current();
  const next = plan.quests.find((each) => isFought(evening, each));
  if (next) show({ questId: next.id });
}
