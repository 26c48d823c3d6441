import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatChance } from '../../i18n/format.ts';
import { inSlices } from '../../state/after-paint.ts';
import { type Ruin, ruinOf } from '../../planner/choices.ts';
import { nameOf } from '../wording/names.ts';

const MOST_TOLD = 3;

function ruinText({ quest, was, is, obstacle }: Ruin): string {
  return obstacle
    ? t(`ruin.${obstacle}`, { quest: nameOf(quest) })
    : t('ruin.chance', { quest: nameOf(quest), was: formatChance(was), is: formatChance(is) });
}

/** Tells, once the verdict is painted, which chosen variants an edit has ruined. The player sees `shownId` for himself. */
export function findRuins(
  before: Plan,
  after: Plan,
  shownId: string | undefined,
  tell: (text: string) => void,
): void {
  const ruins: Ruin[] = [];
  inSlices(
    after.quests.filter(({ chosen }) => chosen !== shownId),
    (quest) => {
      const ruin = ruinOf(before, after, quest);
      // A fall too small to show would read “from > 99.9% to > 99.9%”.
      if (ruin && (ruin.obstacle || formatChance(ruin.was) !== formatChance(ruin.is))) ruins.push(ruin);
    },
    () => {
      const more = ruins.length > MOST_TOLD ? [t('ruin.more', { count: ruins.length - MOST_TOLD })] : [];
      if (ruins.length > 0) tell([...ruins.slice(0, MOST_TOLD).map(ruinText), ...more].join(' '));
    },
  );
}
