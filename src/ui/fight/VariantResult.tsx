import { Lightbulb } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { compareOdds, relativeChange } from '../../core/evaluate.ts';
import { costOf } from '../../core/fight.ts';
import { plain } from '../../core/numbers.ts';
import { findRow, type Plan, type Variant } from '../../core/plan.ts';
import { MOST_ITEMS_WORN, shortagesOf } from '../../core/warnings.ts';
import { formatChance, formatChange, formatMargin, formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { bestOf, evaluationOf, shownAnswer } from '../../state/current.ts';
import { reservedCasts } from '../../state/stock.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { orderRequest } from '../../state/requests.ts';
import { variantsOf } from '../../state/variants.ts';
import { useSettled } from '../app-state.ts';
import { Chance } from '../common/Chance.tsx';
import { nameOf } from '../common/names.ts';
import { Warning } from '../common/Warning.tsx';
import { useJob } from '../common/use-job.ts';
import { RefusalMark } from '../common/Refusals.tsx';
import { findBestOrder } from '../answer/searches/panel.ts';

const UNASKED_SECONDS = 2;

/** The variant as the settled plan has it; none for the moment after it is added. */
function useSettledVariant({ id, quest }: Variant): { plan: Plan; variant: Variant | undefined } {
  const { plan } = useSettled();
  return { plan, variant: findRow(plan.quests, quest) && findRow(variantsOf(plan, quest), id) };
}

function gapToBest(plan: Plan, variant: Variant): string {
  const siblings = variantsOf(plan, variant.quest);
  const leader = bestOf(plan, siblings);
  const [own, best] = [evaluationOf(plan, variant).answer, leader && evaluationOf(plan, leader).answer];
  if (!own || !best || siblings.length < 2) return '–';
  const change = relativeChange(best, own);
  if (compareOdds(own, best) === 0) return t('variant.best');
  return change !== null && change < 0 ? formatChange(change) : t('variant.worse');
}

export function VariantResult(props: { variant: Variant }): ReactNode {
  const { plan, variant } = useSettledVariant(props.variant);
  const evaluation = variant && evaluationOf(plan, variant);
  const answer = variant && shownAnswer({ plan, variant });
  const figures = [
    [t('margin'), answer ? formatMargin(answer.ratio) : '–'],
    [t('variant.gap'), variant && answer ? gapToBest(plan, variant) : '–'],
    [t('column.cost'), evaluation ? formatNumber(plain(costOf(evaluation.fight.spells)), 10) : '–'],
  ];
  return (
    <>
      <p className="row">
        <Chance odds={answer} hasWord />
        <RefusalMark questId={props.variant.quest} />
      </p>
      <dl className="variant-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** The best-order button, which says by itself when there is a better order, and the variant's warnings. */
export function VariantAdvice(props: { variant: Variant }): ReactNode {
  const { plan, variant } = useSettledVariant(props.variant);
  const request = useMemo(
    () => (variant && variant.spells.length > 1 ? orderRequest(plan, variant, UNASKED_SECONDS) : null),
    [plan, variant],
  );
  const { answer, isLate } = useJob('order', request, PRIORITY.variants, String(variant?.spells));
  if (!variant) return null;
  const own = evaluationOf(plan, variant).answer;
  const change = own && answer && relativeChange(own, answer.odds);
  const gain =
    answer &&
    (answer.odds.winningRolls > (own?.winningRolls ?? 0) || !change
      ? t('order.chance', { chance: formatChance(answer.odds) })
      : formatChange(change));
  const shortages = shortagesOf(plan.spells, [
    ...reservedCasts(plan, variant.quest),
    ...variant.spells,
  ]).filter(({ spell }) => variant.spells.includes(spell.id));
  const warnings = [
    ...shortages.map(({ spell, needs }) => `${nameOf(spell)}: ${t('shortage', { needs, own: spell.count })}`),
    ...(variant.items.length > MOST_ITEMS_WORN ? [t('warning.items', { max: MOST_ITEMS_WORN })] : []),
  ];
  return (
    <>
      {request && (
        <button
          type="button"
          className={`${answer?.isBetter ? 'flag' : 'quiet'} ${isLate && answer?.isBetter ? 'stale' : ''}`}
          onClick={() => findBestOrder(props.variant)}
        >
          <Lightbulb /> {answer?.isBetter ? t('order.flag', { gain: gain ?? '' }) : t('order')}
        </button>
      )}
      {warnings.map((text) => (
        <Warning key={text}>{text}</Warning>
      ))}
    </>
  );
}
