import { type ReactNode, useMemo } from 'react';
import { badLogIn } from '../../advice/game-log.ts';
import { SIDES } from '../../core/plan.ts';
import { MAX_RESERVE, safetyOf } from '../../core/safety.ts';
import { t } from '../../i18n/all-words.ts';
import { formatPercent } from '../../i18n/format.ts';
import { changeLine } from '../../state/edits/fights.ts';
import { setSafety } from '../../state/edits/plan.ts';
import { useDeferred } from '../app-state.ts';
import { edit } from '../editing.ts';
import { LogDialog } from '../map/LogDialog.tsx';
import { Warning } from '../messages/Warning.tsx';
import { openDialog } from '../overlays/dialog.tsx';
import { nameOf } from '../wording/names.ts';
import { gapsText } from '../wording/safety-text.ts';

/** Says that the last log was worse than the planner's figures by more than the reserve. */
export function LogWarning(): ReactNode {
  const { planId, plan } = useDeferred();
  const [{ diary, rules }, { reserve }] = [plan, safetyOf(plan)];
  const bad = useMemo(() => badLogIn({ diary, rules, reserve }), [diary, rules, reserve]);
  if (!bad) return null;
  const { line, figures } = bad;
  const checks = SIDES.filter((side) => figures.some((each) => each.side === side)).map((side) =>
    t(`log.check.${side}`),
  );
  const taken = Math.min(bad.reserve, MAX_RESERVE);
  const percent = formatPercent(taken / 100);
  const actions: [label: string, run: () => unknown][] = [
    [
      t('log.take', { percent }),
      () => edit(planId, setSafety({ reserve: taken }), t('log.taken', { percent })),
    ],
    [t('log.show'), () => openDialog(<LogDialog planId={planId} line={line} />)],
    [t('log.mended'), () => edit(planId, changeLine(line.id, { checked: true }), t('log.mended.done'))],
  ];
  return (
    <Warning>
      {t('log.worse', { name: nameOf(line), gaps: gapsText(figures) })} {checks.join(' ')}{' '}
      {actions.slice(taken > reserve ? 0 : 1).map(([label, run]) => (
        <button key={label} type="button" className="choice" onClick={run}>
          {label}
        </button>
      ))}
    </Warning>
  );
}
