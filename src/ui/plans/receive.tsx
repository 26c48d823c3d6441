// What becomes of a plan that arrives and is here already.
import { t } from '../../i18n/all-words.ts';
import type { Arrival } from '../../state/arrivals.ts';
import { library } from '../app-state.ts';
import { notify } from '../messages/notices.tsx';
import { openDialog } from '../overlays/dialog.tsx';
import { keepBoth, ReplaceDialog } from './ReplaceDialog.tsx';

let serial = 0;

export function askToReplace(arrivals: readonly Arrival[]): void {
  if (arrivals.length > 0) openDialog(<ReplaceDialog key={++serial} arrivals={arrivals} />);
}

/** A plan that does not differ needs no question. */
export function receive(arrival: Arrival): void {
  const { planId, plan, isSame } = arrival;
  if (!isSame) return askToReplace([arrival]);
  library.show({ planId, questId: plan.shown?.quest, variantId: plan.shown?.variant });
  notify(t('replace.same'), {
    actions: [{ label: t('replace.both'), run: () => keepBoth(arrival) }],
  });
}
