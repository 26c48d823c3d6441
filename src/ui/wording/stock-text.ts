import { unownedAmong } from '../../core/gear.ts';
import { findRow, MAX_WORN, type Plan, type Variant } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { type Holding, type Shortage, stockOf } from '../../planner/stock.ts';
import { nameOf } from './names.ts';

/** Who has a spell's scrolls, such as "1 cast on Lair, 2 reserved for Camp". */
export function claimsText(plan: Plan, claims: readonly Holding[]): string {
  return claims
    .flatMap((claim) =>
      (['cast', 'reserved'] as const).flatMap((how) =>
        claim[how] > 0
          ? t(`stock.${how}`, { count: claim[how], quest: nameOf(findRow(plan.quests, claim.quest)) })
          : [],
      ),
    )
    .join(', ');
}

function shortageText(plan: Plan, { spell, missing, holders }: Shortage): string {
  const why = holders.length > 0 ? claimsText(plan, holders) : t('stock.owned', { count: spell.count });
  return t('stock.missing', { name: nameOf(spell), count: missing, why });
}

/** A line for each reason why the variant cannot be had. */
export function obstaclesOf(plan: Plan, variant: Variant): string[] {
  const count = variant.items.length;
  return [
    ...stockOf(plan)
      .shortagesFor(variant)
      .map((shortage) => shortageText(plan, shortage)),
    ...unownedAmong(plan, variant.items).map((item) => t('gear.unowned', { name: nameOf(item) })),
    ...(count > MAX_WORN ? [t('gear.tooMany', { count, max: MAX_WORN })] : []),
  ];
}
