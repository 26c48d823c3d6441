import { type Plan, SIDES, STATS } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import { standingOf } from '../../planner/standing.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { gradeWords } from '../wording/standing-text.ts';

/** The results of the quest's variants, which their export has beside them. */
export function comparisonTable(plan: Plan, variants: readonly ShownVariant[]): Cell[][] {
  const figures = SIDES.flatMap((side) => STATS.map((stat) => ({ side, stat })));
  const rows = variants.map((variant): Cell[] => {
    const standing = standingOf(plan, variant);
    const [{ answer, odds }, start] = [standing, [gradeWords(standing)]];
    if (!answer || !odds) return start;
    const numbers = [
      answer.cost,
      (100 * odds.winningRolls) / odds.rolls,
      answer.ratio === null ? null : (answer.ratio - 1) * 100,
      ...figures.map(({ side, stat }) => answer[side][stat]),
    ];
    return [...start, ...numbers.map((value) => (value === null ? '' : Number(value.toPrecision(10))))];
  });
  const header = [
    t('verdict'),
    t('column.cost'),
    `${t('chance')} %`,
    `${t('margin')} %`,
    ...figures.map(({ side, stat }) => t(`figure.${side}.${stat}`)),
  ];
  return [header, ...rows];
}
