import { ArrowUpDown, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { idlenessOf } from '../../advice/idleness.ts';
import { type Odds, relativeChange } from '../../core/evaluate.ts';
import { canWear } from '../../core/gear.ts';
import { isReported } from '../../core/victims.ts';
import { lacksMinus } from '../../core/warnings.ts';
import { formatChance, formatChange } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { evaluationOf, isOnEdge } from '../../planner/standing.ts';
import { improveLoadout } from '../../state/edits/improve.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { findBestOrder } from '../answer/searches/searches.ts';
import { usePlanId } from '../app-state.ts';
import { idleText } from '../wording/idle-text.ts';
import { nameOf } from '../wording/names.ts';
import { obstaclesOf } from '../wording/stock-text.ts';
import { Warning } from '../messages/Warning.tsx';
import { editVariant } from '../variant-actions.ts';
import { useDeferredVariant } from './VariantResult.tsx';
import { useTips } from './use-tips.ts';

const WARNINGS_SHOWN = 2;

/** What is better, and why the variant cannot be had. */
export function VariantAdvice(props: { variant: ShownVariant }): ReactNode {
  const planId = usePlanId();
  const { plan, variant, standing } = useDeferredVariant(props.variant);
  const { order, gear } = useTips(props.variant);
  if (!variant || !standing) return null;

  const flag = (what: 'order' | 'gear', odds: Odds, icon: ReactNode, run: () => void): ReactNode => {
    const change = relativeChange(standing.odds!, odds);
    const chance = t('chance.of', { chance: formatChance(odds) });
    const gain = change && change > 0 ? formatChange(change) : chance;
    return (
      <button type="button" className="flag" title={standing.obstacle ? undefined : chance} onClick={run}>
        {icon}
        <span>
          {what === 'gear' && !canWear(plan, variant.items) ? t('gear.best') : t(`${what}.flag`, { gain })}
        </span>
      </button>
    );
  };
  const wear = (): unknown =>
    editVariant(planId, variant, improveLoadout(variant, { items: gear!.items }), t('gear.improved'));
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
      {order && flag('order', order.odds, <ArrowUpDown />, () => findBestOrder(props.variant))}
      {gear && flag('gear', gear.odds, <Sparkles />, wear)}
      {obstacles.slice(0, WARNINGS_SHOWN).map((text) => (
        <Warning key={text}>{text}</Warning>
      ))}
      {obstacles.length > WARNINGS_SHOWN && (
        <p className="message">{t('more', { count: obstacles.length - WARNINGS_SHOWN })}</p>
      )}
    </footer>
  );
}
