import { ChevronsUpDown, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMargin } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { standingOf } from '../../planner/standing.ts';
import { isBeingImproved, markOf } from '../../planner/evening.ts';
import { useLive } from '../app-state.ts';
import { leftOutMark, showsChance } from '../wording/standing-text.ts';
import { Chance } from './Chance.tsx';
import { goToCell } from '../inputs/held-texts.ts';
import { useRefusals } from '../inputs/Refusals.tsx';
import { useWidth } from '../layout/use-width.ts';
import { SearchButtons } from './searches/SearchButtons.tsx';

/** Where the answer is not beside the sheet, this is pinned to the screen's edge. It leads to the answer, and back. */
export function VerdictBar(): ReactNode {
  const standing = useLive(({ plan, variant }) => variant && standingOf(plan, variant));
  const [refusal, ...others] = useRefusals(useLive(({ quest }) => quest?.id));
  const note = useLive(({ evening, quest, variant }) => {
    const mark = quest && variant && markOf(evening, quest, variant);
    if (!mark) return null;
    return isBeingImproved(evening, quest)
      ? 'mark.improving'
      : mark === 'left-out'
        ? leftOutMark(evening.plan)
        : null;
  });
  const width = useWidth();
  if (!standing || width === 'full') return null;
  const { answer, grade } = standing;
  const jump = (): void => {
    if (refusal) return goToCell(refusal.table, refusal);
    const card = document.getElementById('verdict');
    if (card && card.getBoundingClientRect().top > innerHeight / 2) card.scrollIntoView();
    else scrollTo({ top: 0 });
  };
  return (
    <div className={`verdict-bar ${grade}`}>
      <button type="button" className="jump" title={t('verdict.jump')} onClick={jump}>
        <Chance shown={standing} />
        {refusal ? (
          <span className="refused">
            <TriangleAlert /> {t('verdict.refused.short', { count: others.length + 1 })}
          </span>
        ) : (
          <span className="muted">
            {note ? (
              <span>{t(note)}</span>
            ) : (
              answer && showsChance(standing) && <span>{formatMargin(answer.ratio)}</span>
            )}{' '}
            <ChevronsUpDown />
          </span>
        )}
      </button>
      {width === 'half' && <SearchButtons />}
    </div>
  );
}
