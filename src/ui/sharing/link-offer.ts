// Opens a link's plan, and offers its fight to the player's own quest that has the same monsters.
import { compact, findRow, type Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { readFragment } from '../../io/link.ts';
import { addSharedVariant } from '../../state/edits/shared-fight.ts';
import type { Entry } from '../../state/entry.ts';
import { matchingQuest, ownPlans, shownBy } from '../../state/sharing.ts';
import { variantsOf } from '../../planner/variants.ts';
import { contentOf, hashOf } from '../../state/versions.ts';
import { questIn } from '../../state/view.ts';
import { current, library } from '../app-state.ts';
import { nameOf, planLabels, sentVariant } from '../wording/names.ts';
import { edit } from '../editing.ts';
import { failureText, updateActions } from '../files/failure-text.ts';
import { notify } from '../messages/notices.tsx';
import { receive } from '../plans/receive.tsx';
import { type Offer, useOffer } from './offer.ts';
import { leftOutNote } from './share-link.ts';

/** `own` are the player's plans, the likeliest first. */
function offerFor(sent: Plan, own: readonly Entry[]): Omit<Offer, 'planId'> | null {
  const theirs = questIn(sent, { questId: sent.shown?.quest });
  const variants = theirs ? variantsOf(sent, theirs.id) : [];
  const variant = findRow(variants, sent.shown?.variant ?? theirs?.chosen) ?? variants[0];
  if (!theirs || !variant) return null;
  for (const { id, plan } of own) {
    const quest = matchingQuest(plan, theirs);
    if (!quest) continue;
    const run = (): void => {
      // The receiver may have found a better variant since the link opened.
      const shown = current();
      const [from, added] =
        shown.variant?.quest === theirs.id ? [shown.plan, sentVariant(shown.variant)] : [sent, variant];
      useOffer.setState(null, true);
      library.show({ planId: id, questId: quest.id });
      edit(id, addSharedVariant(quest.id, from, added, current().variant?.items ?? []), t('link.added'));
    };
    const names = {
      quest: nameOf(quest),
      plan: planLabels(library.store.getState().entries).get(id) ?? nameOf(plan),
    };
    return { text: t('link.matches', names), label: t('link.add'), run };
  }
  return null;
}

/** The sender of a fight does not know the receiver's language, so its note has both. */
function inOwnLanguage(note: string | undefined): string | undefined {
  const count = Number(note?.match(/\d+/)?.[0]);
  return note === leftOutNote(count) ? t('link.leftOut', { count }) : note;
}

export async function openFragment(hash: string): Promise<void> {
  let sent: Plan;
  try {
    sent = await readFragment(hash);
    sent = compact({ ...sent, shown: shownBy(sent), note: inOwnLanguage(sent.note) });
  } catch (error) {
    notify(`${failureText(t('import.link'), error, true)}\n${t('import.unchanged')}`, {
      isError: true,
      actions: updateActions(error, hash),
    });
    return;
  }
  // Otherwise a reload would bring the plan again.
  if (location.hash === hash) history.replaceState(history.state, '', location.pathname + location.search);
  library.sync();
  const own = ownPlans(library.store.getState());
  // A fight's link has no id. One from its content makes the same link open the same plan.
  const id = sent.id ?? hashOf(contentOf(sent));
  const isNew = !library.store.getState().entries.some(({ identity }) => identity === id);
  const outcome = receive({ ...sent, id }, { fromLink: true });
  if (outcome === 'added') notify(t('import.done', { count: 1 }));
  if (sent.figuresOnly || (sent.id && !isNew)) return;
  const offer = offerFor(
    sent,
    own.filter(({ identity }) => identity !== id),
  );
  useOffer.setState(offer && { ...offer, planId: current().planId }, true);
}
