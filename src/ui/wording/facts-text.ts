import type { Blank } from '../../core/blanks.ts';
import type { Fact, Monster, Plan, Quest, Row } from '../../core/plan.ts';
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

export function blankText(blank: Blank, plan: Plan, quest: Quest | null): string {
  const field = t(`column.${blank.field}`).toLowerCase();
  if (blank.list === 'hero') return `${t('side.hero')}: ${field}`;
  const rows: readonly Row[] = blank.list === 'groups' ? (quest?.groups ?? []) : plan[blank.list];
  const place = rows.findIndex(({ id }) => id === blank.id);
  return `${rows[place]?.name || t('blanks.row', { list: t(`list.${blank.list}`), row: place + 1 })}: ${field}`;
}
