import type { GearAnswer } from '../advice/best-gear.ts';
import type { Variant } from '../core/plan.ts';
import { t } from '../i18n/all-words.ts';
import { submit } from '../jobs/background.ts';
import { PRIORITY } from '../jobs/queue.ts';
import { cancelSearch } from '../jobs/searches.ts';
import { improveLoadout } from '../state/edits/improve.ts';
import { gearPlan } from '../state/requests.ts';
import { current, library } from './app-state.ts';
import { notify } from './messages/notices.tsx';
import { editVariant } from './variant-actions.ts';

const GEAR_SECONDS = 5;

/** Finds what to wear with the variant's spells as they are, and puts it on. */
export function wearBestGear(variant: Variant): void {
  const { planId, plan } = current();
  const searched = gearPlan(plan, variant);
  if (!searched) return void notify(t('search.blank'));
  const onDone = ({ items, isBetter, proved }: GearAnswer): void => {
    stopWatching();
    if (!isBetter) notify(t(proved ? 'gear.already' : 'gear.noneFound'));
    else
      editVariant(
        planId,
        variant,
        improveLoadout(variant, { items }),
        t(proved ? 'gear.worn' : 'search.unproved'),
      );
  };
  const { quest, spells, items } = variant;
  cancelSearch();
  const cancel = submit({
    name: 'gear',
    request: { plan: searched, quest, spells, items, seconds: GEAR_SECONDS },
    priority: PRIORITY.asked,
    onDone,
    onError() {
      stopWatching();
      notify(t('search.failed'));
    },
  });
  const stopWatching = library.store.subscribe(() => {
    if (current().plan === plan) return;
    stopWatching();
    cancel();
    notify(t('search.stale'));
  });
}
