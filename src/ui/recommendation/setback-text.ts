import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatChance } from '../../i18n/format.ts';
import { inSlices } from '../../state/after-paint.ts';
import { type Setback, setbackOf } from '../../planner/choices.ts';
import { nameOf } from '../wording/names.ts';

const MOST_TOLD = 3;

function setbackText({ quest, was, is, obstacle }: Setback): string {
  if (obstacle) return t(`setback.${obstacle}`, { quest: nameOf(quest) });
  const key = formatChance(was) === formatChance(is) ? 'setback.reserve' : 'setback.chance';
  return t(key, { quest: nameOf(quest), was: formatChance(was), is: formatChance(is) });
}

/** Tells, once the verdict is painted, which chosen variants an edit has harmed. The player sees `shownId` for himself. */
export function findSetbacks(
  before: Plan,
  after: Plan,
  shownId: string | undefined,
  tell: (text: string) => void,
): void {
  const setbacks: Setback[] = [];
  inSlices(
    after.quests.filter(({ chosen }) => chosen !== shownId),
    (quest) => {
      const setback = setbackOf(before, after, quest);
      if (setback) setbacks.push(setback);
    },
    () => {
      const more =
        setbacks.length > MOST_TOLD ? [t('setback.more', { count: setbacks.length - MOST_TOLD })] : [];
      if (setbacks.length > 0) tell([...setbacks.slice(0, MOST_TOLD).map(setbackText), ...more].join(' '));
    },
  );
}
