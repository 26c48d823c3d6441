import type { Fact, Monster } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatNumber } from '../../i18n/format.ts';
import { FACT_COLUMNS } from '../../io/tables/columns/monsters.ts';
import { textOf } from '../../io/tables/sheet.ts';

function valueText<Each extends Fact>(monster: Monster, fact: Each): string {
  const cell = FACT_COLUMNS[fact].format(monster[fact]);
  return typeof cell === 'number' ? formatNumber(cell, 10) : textOf(cell).replaceAll(', ', ' + ');
}

/** As "attack 4, kind animals". */
export function factsText(monster: Monster, facts: readonly Fact[]): string {
  return facts
    .map(
      (fact) =>
        `${t(FACT_COLUMNS[fact].label).toLowerCase()} ${valueText(monster, fact) || t('bestiary.unset')}`,
    )
    .join(', ');
}
