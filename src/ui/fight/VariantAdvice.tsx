import { ArrowUpDown, Sparkles } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { idlenessOf } from '../../advice/idleness.ts';
import { type Odds, relativeChange } from '../../core/evaluate.ts';
import { canWear } from '../../core/gear.ts';
import { compareSafeOdds } from '../../core/safety.ts';
import { isReported } from '../../core/victims.ts';
import { lacksMinus } from '../../core/warnings.ts';
import { formatChance, formatChange } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { bestReordering, evaluationOf, isOnEdge, standingOf } from '../../planner/standing.ts';
import { improveLoadout } from '../../state/edits/improve.ts';
import { gearRequest, orderRequest } from '../../planner/questions.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { findBestOrder } from '../answer/searches/searches.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { idleText } from '../wording/idle-text.ts';
import { nameOf } from '../wording/names.ts';
import { obstaclesOf } from '../wording/stock-text.ts';
import { useJob } from '../background/use-job.ts';
import { Warning } from '../messages/Warning.tsx';
import { editVariant } from '../variant-actions.ts';
import { wearBestGear } from '../wear-best-gear.ts';
import { useDeferredVariant } from './VariantResult.tsx';

const UNASKED_SECONDS = 0.2;
const WARNINGS_SHOWN = 2;

/** What is better, and why the variant cannot be had. */
export function VariantAdvice(props: { variant: ShownVariant }): ReactNode {
  const planId = usePlanId();
  const { plan, columns, variant, standing } = useDeferredVariant(props.variant);
  const isShown = useLive((live) => live.variant?.id === props.variant.id);
  const own = standing?.odds;
  const requests = useMemo(() => {
    if (!variant || !own) return null;
    // Columns that differ only in their order share one search for a better one.
    // The gear is searched for the best of them, and for another once the player looks at it.
    const best = bestReordering(plan, columns, variant);
    return {
      order: variant.spells.length > 1 ? orderRequest(plan, best, UNASKED_SECONDS) : null,
      gear: plan.items.length > 0 ? gearRequest(plan, variant, UNASKED_SECONDS) : null,
      best,
    };
  }, [plan, columns, variant, own]);
  const subject = `${String(variant?.spells)} ${String(variant?.items)}`;
  const order = useJob('betterOrder', requests?.order ?? null, PRIORITY.variants, subject);
  const isHeld = !isShown && requests?.best !== variant;
  const gear = useJob('gear', requests?.gear ?? null, PRIORITY.gear, subject, { isHeld });
  // The order that was found is judged in the present plan, so its gain is never out of date.
  const reordered = useMemo(() => {
    const { best } = requests ?? {};
    const found =
      best && order.answer?.isBetter ? { ...best, id: `${best.id} tip`, spells: order.answer.spells } : best;
    return found && standingOf(plan, found).odds;
  }, [plan, requests, order.answer]);
  if (!variant || !standing) return null;

  const flag = (
    what: 'order' | 'gear',
    odds: Odds,
    isLate: boolean,
    icon: ReactNode,
    run: () => void,
  ): ReactNode => {
    const change = own && relativeChange(own, odds);
    const chance = t('chance.of', { chance: formatChance(odds) });
    const gain = change && change > 0 ? formatChange(change) : chance;
    return (
      <button
        type="button"
        className={isLate ? 'flag stale' : 'flag'}
        title={standing.obstacle ? undefined : chance}
        onClick={run}
      >
        {icon}
        <span>
          {what === 'gear' && !canWear(plan, variant.items) ? t('gear.best') : t(`${what}.flag`, { gain })}
        </span>
      </button>
    );
  };
  const wear = (): unknown =>
    gear.answer && !gear.isStale
      ? editVariant(
          planId,
          variant,
          improveLoadout(variant, { items: gear.answer.items }),
          t(gear.answer.proved ? 'gear.worn' : 'search.unproved'),
        )
      : wearBestGear(props.variant);
  const { fight } = evaluationOf(plan, variant);
  const obstacles = [
    ...obstaclesOf(plan, variant),
    ...(isOnEdge(plan, variant) ? [t('reserve.lacking')] : []),
    ...plan.spells
      .filter((spell) => variant.spells.includes(spell.id) && lacksMinus(spell))
      .map((spell) => `${nameOf(spell)}: ${t('warning.strengthens')}`),
    ...[...new Set(fight.spells)].flatMap((spell) => {
      const idle =
        standing.answer &&
        !isReported(fight.groups, spell.id) &&
        idlenessOf(fight, 'spells', spell, standing.answer);
      return idle ? t('idle.spell', { name: nameOf(spell), why: idleText(idle) }) : [];
    }),
  ];
  return (
    <footer>
      {own &&
        reordered &&
        compareSafeOdds(reordered, own) > 0 &&
        flag('order', reordered, false, <ArrowUpDown />, () => findBestOrder(props.variant))}
      {gear.answer?.isBetter &&
        !(isHeld && gear.isStale) &&
        flag('gear', gear.answer.odds, gear.isLate, <Sparkles />, wear)}
      {obstacles.slice(0, WARNINGS_SHOWN).map((text) => (
        <Warning key={text}>{text}</Warning>
      ))}
      {obstacles.length > WARNINGS_SHOWN && (
        <p className="message">{t('more', { count: obstacles.length - WARNINGS_SHOWN })}</p>
      )}
    </footer>
  );
}
