import { type ReactNode, useMemo, useState } from 'react';
import { badLogIn } from '../../advice/game-log.ts';
import { SIDES } from '../../core/plan.ts';
import { MAX_RESERVE, safetyOf } from '../../core/safety.ts';
import { t } from '../../i18n/all-words.ts';
import { formatPercent } from '../../i18n/format.ts';
import { changeLine } from '../../state/edits/diary.ts';
import { LineForm } from '../after-fight/FightForm.tsx';
import { useDeferred } from '../app-state.ts';
import { edit } from '../editing.ts';
import { Warning } from '../messages/Warning.tsx';
import { openDialog } from '../overlays/dialog.tsx';
import { OfferButton } from '../recommendation/OfferButton.tsx';
import { nameOf } from '../wording/names.ts';
import { gapsText } from '../wording/safety-text.ts';

/** Says that the last log was worse than the planner's figures by more than the reserve. */
export default function LogWarning(): ReactNode {
  const { planId, plan } = useDeferred();
  const [{ diary, rules }, { reserve }] = [plan, safetyOf(plan)];
  const bad = useMemo(() => badLogIn({ diary, rules, reserve }), [diary, rules, reserve]);
  const [isOpen, setIsOpen] = useState(false);
  if (!bad) return null;
  const { line, figures } = bad;
  const checks = SIDES.filter((side) => figures.some((each) => each.side === side)).map((side) =>
    t(`log.check.${side}`),
  );
  const taken = Math.min(bad.reserve, MAX_RESERVE);
  const percent = formatPercent(taken / 100);
  const text = t('log.worse', { name: nameOf(line), gaps: gapsText(figures) });
  if (!isOpen)
    return (
      <Warning>
        {text}{' '}
        <button type="button" className="link" onClick={() => setIsOpen(true)}>
          {t('log.more')}
        </button>
      </Warning>
    );
  return (
    <Warning>
      {text} {checks.join(' ')}{' '}
      <button
        type="button"
        className="link"
        onClick={() => openDialog(<LineForm planId={planId} line={line} />)}
      >
        {t('log.show')}
      </button>{' '}
      <button
        type="button"
        className="link"
        onClick={() => edit(planId, changeLine(line.id, { checked: true }), t('log.mended.done'))}
      >
        {t('log.mended')}
      </button>
      {taken > reserve && (
        <OfferButton
          change={{ safety: { ...safetyOf(plan), reserve: taken } }}
          label={t('log.take', { percent })}
          done={t('log.taken', { percent })}
        />
      )}
    </Warning>
  );
}
