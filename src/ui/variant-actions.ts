// What several parts of the screen do with a variant.
import type { GearAnswer } from '../advice/best-gear.ts';
import type { Loadout } from '../core/fight.ts';
import type { Variant } from '../core/plan.ts';
import { t } from '../i18n/words.ts';
import { submit } from '../jobs/background.ts';
import { PRIORITY } from '../jobs/queue.ts';
import { cancelSearch } from '../jobs/searches.ts';
import type { Edit } from '../state/edits/edit.ts';
import { setLoadout } from '../state/edits/loadout.ts';
import type { VariantAddress } from '../state/edits/variants.ts';
import type { EditResult } from '../state/library.ts';
import { gearPlan } from '../state/requests.ts';
import { current, library, show } from './app-state.ts';
import { notify } from './common/notices.tsx';
import { edit } from './editing.ts';

const GEAR_SECONDS = 5;

export function showVariant({ id, quest }: VariantAddress): void {
  if (current().variant?.id !== id) show({ questId: quest, variantId: id });
}

/** An edit of a variant also selects it, so the verdict is that of what was just changed. */
export function editVariant(
  planId: string,
  variant: VariantAddress,
  change: Edit,
  done?: string,
): EditResult | null {
  if (current().planId === planId) showVariant(variant);
  return edit(planId, change, done);
}

/** A search's answer as a variant. Its name holds no verdict and no price, since it would outlive both. */
export function foundVariant(
  quest: string,
  { spells, items }: Loadout,
  alreadyCast: number,
): Omit<Variant, 'id'> {
  return { name: t('variant.found'), quest, spells, items, ...(alreadyCast > 0 && { alreadyCast }) };
}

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
        setLoadout(variant, { items }),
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
