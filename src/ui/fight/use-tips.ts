import { useMemo } from 'react';
import { PRIORITY } from '../../jobs/queue.ts';
import { gearRequest, orderRequest } from '../../planner/questions.ts';
import { bestReordering, type Tip, tipFor } from '../../planner/tips.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { useDeferred } from '../app-state.ts';
import { useJob } from '../background/use-job.ts';
import { useDeferredVariant } from './VariantResult.tsx';

const UNASKED_SECONDS = 0.2;

/** A better order and better gear for a column. Columns that differ only in their order share the searches of the best one. */
export function useTips(seen: ShownVariant): Record<'order' | 'gear', Tip | null> {
  const { plan, columns, variant, standing } = useDeferredVariant(seen);
  const best = useMemo(
    () => variant && standing?.odds && bestReordering(plan, columns, variant),
    [plan, columns, variant, standing],
  );
  const requests = useMemo(
    () => ({
      order: best && best.spells.length > 1 ? orderRequest(plan, best, UNASKED_SECONDS) : null,
      gear: best && plan.items.length > 0 ? gearRequest(plan, best, UNASKED_SECONDS) : null,
    }),
    [plan, best],
  );
  const subject = `${String(variant?.spells)} ${String(variant?.items)}`;
  // A recommendation that is being improved may be gone in a moment.
  const isHeld = useDeferred().evening.isImproving && Boolean(variant?.recommended);
  const { answer: order } = useJob('betterOrder', requests.order, PRIORITY.variants, subject, { isHeld });
  const { answer: gear } = useJob('gear', requests.gear, PRIORITY.gear, subject, { isHeld });
  return useMemo(() => {
    if (!variant || !best) return { order: null, gear: null };
    return {
      order: tipFor(
        plan,
        variant,
        order?.isBetter ? { ...best, id: `${best.id} order`, spells: order.spells } : best,
      ),
      gear: gear?.isBetter
        ? tipFor(plan, variant, { ...variant, id: `${variant.id} gear`, items: gear.items })
        : null,
    };
  }, [plan, variant, best, order, gear]);
}
