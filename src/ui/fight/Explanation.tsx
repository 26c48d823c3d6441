import { type ReactNode, useMemo } from 'react';
import { type Cause, causesOf, type RatioOf } from '../../advice/causes.ts';
import { oddsOf } from '../../core/evaluate.ts';
import { fightOf } from '../../core/fight.ts';
import { findRow, type Plan, type Stats } from '../../core/plan.ts';
import { formatChance, formatFactor, formatPercent } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { comparedIn } from '../../state/current.ts';
import { useDeferred } from '../app-state.ts';
import { nameOf, someNames, variantName } from '../wording/names.ts';

/** One percentage where both stats lose the same. */
function weakeningText({ attack, defence }: Stats): string {
  return [...new Set([attack, defence].map((factor) => formatPercent(1 - factor)))].join(' / ');
}

function causeText(plan: Plan, cause: Cause): string {
  if (cause.type === 'attack-rule') {
    const share = (winningRolls: number): string => formatChance({ winningRolls, rolls: cause.rolls });
    return t('why.attack-rule', { is: share(cause.is), was: share(cause.was) });
  }
  if ('added' in cause) {
    const { type, added, dropped, factor } = cause;
    const how = added.length === 0 ? 'dropped' : dropped.length === 0 ? 'added' : 'swapped';
    const change = t(`why.${type}.${how}`, {
      added: someNames(plan[type], added),
      dropped: someNames(plan[type], dropped),
    });
    return Number.isFinite(factor) && factor > 0
      ? t('why.withFactor', { change, factor: formatFactor(factor) })
      : `${change}.`;
  }
  const names = {
    spell: nameOf(findRow(plan.spells, cause.spell)),
    other: nameOf(findRow(plan.spells, cause.other)),
  };
  const swap = { ...names, when: t(cause.isBefore ? 'why.before' : 'why.after', names) };
  if (cause.type === 'points') {
    const how = cause.isMultiplied === null ? 'floor' : cause.isMultiplied ? 'raised' : 'missed';
    return t(`why.points.${how}`, { ...swap, factor: formatFactor(cause.factor) });
  }
  if (cause.type === 'weakening') {
    const [before, after] = cause.isBefore ? [cause.is, cause.was] : [cause.was, cause.is];
    return t('why.weakening', { ...names, before: weakeningText(before), after: weakeningText(after) });
  }
  const { is, was } = cause;
  return t(is === was ? 'why.rounding.others' : 'why.rounding', { ...swap, is, was });
}

/** Why the selected variant differs from the baseline or, for the baseline, why the next one does. */
export function Explanation(): ReactNode {
  const deferred = useDeferred();
  const { plan } = deferred;
  const compared = useMemo(() => {
    const pair = comparedIn(deferred);
    const ratioOf: RatioOf = (loadout) =>
      oddsOf(fightOf(deferred.plan, { ...loadout, quest: pair!.variant.quest })).ratio;
    return pair && { ...pair, causes: causesOf(pair.baseline, pair.variant, ratioOf) };
  }, [deferred]);
  if (!compared) return null;
  const { baseline, variant, causes } = compared;
  return (
    <p className="explanation">
      <strong>
        {t('why.between', { variant: variantName(plan, variant), baseline: variantName(plan, baseline) })}
      </strong>{' '}
      <span>{causes.map((cause) => causeText(plan, cause)).join(' ') || t('why.same')}</span>
    </p>
  );
}
