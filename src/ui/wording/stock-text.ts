import { findRow, type Plan } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import type { Standing } from '../../state/standing.ts';
import type { Claim, Shortage } from '../../state/stock.ts';
import { nameOf } from './names.ts';

/** Who has a spell's scrolls, such as "1 cast on Lair, 2 reserved for Camp". */
export function claimsText(plan: Plan, claims: readonly Claim[]): string {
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

/** A line for each reason why the variant cannot be cast. */
export function obstaclesOf(plan: Plan, { shortages }: Standing): string[] {
  return shortages.map((shortage) => shortageText(plan, shortage));
}
