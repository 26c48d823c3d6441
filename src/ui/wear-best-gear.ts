import { t } from '../i18n/all-words.ts';
import { JobController } from '../jobs/controller.ts';
import { PRIORITY } from '../jobs/queue.ts';
import { gearRequest } from '../planner/questions.ts';
import { improveLoadout } from '../state/edits/improve.ts';
import type { ShownVariant } from '../planner/variants.ts';
import { cancelSearch } from './answer/searches/searches.ts';
import { current, library } from './app-state.ts';
import { notify } from './messages/notices.tsx';
import { editVariant } from './variant-actions.ts';

const GEAR_SECONDS = 5;

/** Finds what to wear with the variant's spells as they are, and puts it on. */
export function wearBestGear(variant: ShownVariant): void {
  const { planId, plan } = current();
  const request = gearRequest(plan, variant, GEAR_SECONDS);
  if (!request) return void notify(t('search.blank'));
  const job = new JobController('gear', PRIORITY.asked);
  cancelSearch();
  job.start(request);
  const stopWatching = library.store.subscribe(() => current().plan === plan || job.cancel());
  job.store.subscribe((run) => {
    stopWatching();
    const answer = run?.answer;
    if (!answer) notify(t(run?.status === 'failed' ? 'search.failed' : 'search.stale'));
    else if (!answer.isBetter) notify(t(answer.proved ? 'gear.already' : 'gear.noneFound'));
    else
      editVariant(
        planId,
        variant,
        improveLoadout(variant, { items: answer.items }),
        t(answer.proved ? 'gear.worn' : 'search.unproved'),
      );
  });
}
