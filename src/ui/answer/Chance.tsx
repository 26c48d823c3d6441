import {
  Ban,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleQuestionMark,
  CircleX,
  Dices,
  Hourglass,
  type LucideIcon,
  TrendingDown,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatChance } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import type { Grade } from '../../planner/standing.ts';
import { type Graded, showsChance } from '../wording/standing-text.ts';

export const GRADE_ICONS: Record<Grade, LucideIcon> = {
  'sure-win': CircleCheck,
  'sure-if': CircleQuestionMark,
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

export function GradeWord({ grade }: { grade: Grade }): ReactNode {
  const Icon = GRADE_ICONS[grade];
  return (
    <span className={`grade ${grade}`}>
      <Icon />
      <span>{t(`grade.${grade}`)}</span>
    </span>
  );
}

export function Chance({ shown }: { shown: Graded }): ReactNode {
  const { odds, grade } = shown;
  return (
    <span className="chance">
      <GradeWord grade={grade} />
      {showsChance(shown) && grade !== 'sure-if' && (
        <span>{` ${t('chance.of', { chance: formatChance(odds!) })}`}</span>
      )}
    </span>
  );
}
