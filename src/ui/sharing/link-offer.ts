// A link's fight may be one that the player has on his own map.
import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { addSharedVariant } from '../../state/edits/shared-fight.ts';
import type { Entry } from '../../state/entry.ts';
import { matchingQuest } from '../../state/sharing.ts';
import { leadingVariant } from '../../state/standing.ts';
import { shownIn } from '../../state/view.ts';
import { current, library } from '../app-state.ts';
import { nameOf, planLabels } from '../wording/names.ts';
import { edit } from '../editing.ts';
import { type Offer, useOffer } from './offer.ts';

export { readFragment } from '../../io/link.ts';

/** `own` are the player's plans, the likeliest first. */
export function offerFor(sent: Plan, own: readonly Entry[]): Omit<Offer, 'planId'> | null {
  const { quest: theirs, variant } = shownIn(sent, {
    questId: sent.shown?.quest,
    variantId: sent.shown?.variant,
  });
  if (!theirs || !variant) return null;
  for (const { id, plan } of own) {
    const quest = matchingQuest(plan, theirs);
    if (!quest) continue;
    const run = (): void => {
      // The receiver may have found a better variant since the link opened.
      const shown = current();
      const [from, added] =
        shown.variant?.quest === theirs.id ? [shown.plan, shown.variant] : [sent, variant];
      useOffer.setState(null, true);
      library.show({ planId: id, questId: quest.id });
      edit(id, addSharedVariant(quest.id, from, added, leadingVariant(plan, quest).items), t('link.added'));
    };
    const names = {
      quest: nameOf(quest),
      plan: planLabels(library.store.getState().entries).get(id) ?? nameOf(plan),
    };
    return { text: t('link.matches', names), label: t('link.add'), run };
  }
  return null;
}
