import { ChevronsUpDown, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Answer } from '../../core/evaluate.ts';
import { type Rules, SIDES } from '../../core/plan.ts';
import { formatChance, formatFigure, formatMargin, formatPercent } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { currentEvaluation, shownAnswer } from '../../state/current.ts';
import { useLive } from '../app-state.ts';
import { Chance, VERDICT_ICONS } from '../common/Chance.tsx';
import { goToCell } from '../common/held-texts.ts';
import { variantName } from '../common/names.ts';
import { Warning } from '../common/Warning.tsx';
import { Blanks } from './Blanks.tsx';
import { LuckBar } from './LuckBar.tsx';
import { RefusalLink, useRefusals } from '../common/Refusals.tsx';

function Figures({ answer, rules }: { answer: Answer; rules: Rules }): ReactNode {
  const { rollsLostToAttackRule: lost, rolls } = answer;
  const needed = (answer.quest.defence * rules.minAttackPercent) / 100;
  return (
    <>
      <table className="strengths">
        <tbody>
          {SIDES.map((side) => (
            <tr key={side}>
              <th scope="row">
                {t(`side.${side}`)} <span className="muted">{side === 'hero' ? 'U × O' : 'u × o'}</span>
              </th>
              <td>{formatFigure(answer[side].attack)}</td>
              <td>×</td>
              <td>{formatFigure(answer[side].defence)}</td>
              <td>=</td>
              <td>
                <strong>{formatFigure(answer[side].strength)}</strong>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <LuckBar ratio={answer.ratio} band={answer.band} />
      {answer.ratio === null && (
        <p className="muted">
          {t(answer.groups.every(({ left }) => left === 0) ? 'verdict.noneLeft' : 'verdict.noRatio')}
        </p>
      )}
      {lost > 0 && (
        <Warning>
          {t('verdict.attackRule', {
            share: formatPercent(rules.minAttackPercent / 100),
            needed: formatFigure(needed),
            lost: formatChance({ winningRolls: lost, rolls }),
          })}
        </Warning>
      )}
      {answer.verdict !== 'sure-win' && (
        <p className="muted">{t('verdict.rolls', { wins: answer.winningRolls, rolls })}</p>
      )}
    </>
  );
}

export function VerdictCard({ children }: { children: ReactNode }): ReactNode {
  const current = useLive((live) => live);
  const [evaluation, answer] = [currentEvaluation(current), shownAnswer(current)];
  if (!evaluation || !current.variant) return null;
  const verdict = answer?.verdict ?? 'incomplete';
  const Icon = VERDICT_ICONS[verdict];
  return (
    <section id="verdict" className={`card verdict ${verdict}`} aria-label={t('verdict')}>
      <header>
        <h2 aria-live="polite" aria-atomic>
          <Icon />
          <strong>{t(`verdict.${verdict}`)}</strong>
          {answer && <span>{` ${formatChance(answer)}`}</span>}
        </h2>
        <span className="cell-text muted">{variantName(current.plan, current.variant)}</span>
      </header>
      <RefusalLink questId={current.quest?.id} />
      {answer ? (
        <Figures answer={answer} rules={evaluation.fight.rules} />
      ) : (
        <Blanks blanks={evaluation.blanks} current={current} />
      )}
      {answer && children}
    </section>
  );
}

/** On a phone: pinned to the screen's edge. It leads to the answer, and from there back to the sheet. */
export function VerdictBar(): ReactNode {
  const answer = useLive(shownAnswer);
  const [refusal, ...others] = useRefusals(useLive(({ quest }) => quest?.id));
  const jump = (): void => {
    if (refusal) return goToCell(refusal.table, refusal);
    const card = document.getElementById('verdict');
    if (card && card.getBoundingClientRect().top > innerHeight / 2) card.scrollIntoView();
    else scrollTo({ top: 0 });
  };
  return (
    <button type="button" className={`verdict-bar ${answer?.verdict ?? 'incomplete'}`} onClick={jump}>
      <Chance odds={answer} hasWord />
      {answer && <span>{formatMargin(answer.ratio)}</span>}
      {refusal ? (
        <span className="refused">
          <TriangleAlert /> {t('verdict.refused.short', { count: others.length + 1 })}
        </span>
      ) : (
        <span className="jump">
          <span>{t('verdict.jump')}</span> <ChevronsUpDown />
        </span>
      )}
    </button>
  );
}
