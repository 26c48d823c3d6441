import {
  Ban,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleX,
  Dices,
  Hourglass,
  type LucideIcon,
  TrendingDown,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Odds } from '../../core/evaluate.ts';
import { formatChance } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { type Grade, gradeOf } from '../../planner/standing.ts';

export const GRADE_ICONS: Record<Grade, LucideIcon> = {
  'sure-win': CircleCheck,
  'almost-sure': CircleAlert,
  uncertain: Dices,
  'likely-loss': TrendingDown,
  'almost-sure-loss': TrendingDown,
  'sure-loss': CircleX,
  incomplete: CircleDashed,
  'missing-scrolls': Ban,
  'gear-cannot-be-worn': Ban,
  searching: Hourglass,
  'search-failed': CircleDashed,
};

/** Whether the grade is that of the chance. Otherwise the figure beside it would promise what cannot be had. */
export function showsChance(odds: Odds | null, grade: Grade): boolean {
  return odds !== null && grade === gradeOf(odds);
}

/** The grade in words, with its chance. */
export function gradeText(odds: Odds | null, grade: Grade): string {
  const word = t(`grade.${grade}`);
  return odds && showsChance(odds, grade)
    ? `${word}, ${t('chance.of', { chance: formatChance(odds) })}`
    : word;
}

export function GradeWord({ grade }: { grade: Grade }): ReactNode {
  const Icon = GRADE_ICONS[grade];
  return (
    <span className={`grade ${grade}`}>
      <Icon />
      <span>{t(`grade.${grade}`)}</span>
    </span>
  );
}

/** The grade and the chance to win. `grade` is given for a variant, which may have an obstacle. */
export function Chance({
  odds,
  grade = odds ? gradeOf(odds) : 'incomplete',
}: {
  odds: Odds | null;
  grade?: Grade;
}): ReactNode {
  return (
    <span className="chance">
      <GradeWord grade={grade} />
      {odds && showsChance(odds, grade) && (
        <span>{` ${t('chance.of', { chance: formatChance(odds) })}`}</span>
      )}
    </span>
  );
}
