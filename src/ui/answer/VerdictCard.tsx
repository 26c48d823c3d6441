import { memo, type ReactNode } from 'react';
import type { Answer, Odds } from '../../core/evaluate.ts';
import { SIDES } from '../../core/plan.ts';
import type { Rules } from '../../core/rules.ts';
import { formatChance, formatFigure, formatPercent } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { evaluationOf, standingOf } from '../../planner/standing.ts';
import { mismatchesIn } from '../../state/mismatches.ts';
import { useLive } from '../app-state.ts';
import { conditionText, otherwiseText, showsChance } from '../wording/standing-text.ts';
import { GRADE_ICONS } from './Chance.tsx';
import { variantName } from '../wording/names.ts';
import { obstaclesOf } from '../wording/stock-text.ts';
import { Warning } from '../messages/Warning.tsx';
import { LuckBar } from './LuckBar.tsx';
import { RefusalLink } from '../inputs/Refusals.tsx';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { PlanMark } from '../recommendation/PlanMark.tsx';

const Blanks = lazyPart(() => import('./Blanks.tsx'));
const LogWarning = memo(lazyPart(() => import('../safety/LogWarning.tsx')));
const PlanNotes = memo(lazyPart(() => import('../recommendation/PlanNotes.tsx')));

function Figures({ answer, odds, rules }: { answer: Answer; odds: Odds; rules: Rules }): ReactNode {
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
      {odds.verdict !== 'sure-win' && (
        <p className="muted">{t(answer.winningRolls > 0 ? 'verdict.risk' : 'verdict.noRoll')}</p>
      )}
    </>
  );
}

/** `list` stands before all that arrives late, so it stays under a finger. `children` end the card. */
export function VerdictCard({ list, children }: { list?: ReactNode; children: ReactNode }): ReactNode {
  const current = useLive((live) => live);
  const { plan, evening, quest, variant } = current;
  if (!quest || !variant) return null;
  const isWithheld = Boolean(variant.recommended) && evening.planOf(quest).status === 'refused';
  const [{ fight, blanks }, standing] = [evaluationOf(plan, variant), standingOf(plan, variant)];
  const { answer, odds, grade, obstacle } = standing;
  // A win against figures that the player has since corrected elsewhere is not green.
  const isDoubted = grade === 'sure-win' && mismatchesIn(plan, [quest]).length > 0;
  const Icon = GRADE_ICONS[grade];
  const [isReal, condition] = [
    showsChance(standing),
    standing.condition && conditionText(standing.condition),
  ];
  const [isConditional, hasChance] = [isReal && standing.condition !== null, isReal && grade !== 'sure-if'];
  return (
    <section
      id="verdict"
      className={`card verdict ${isDoubted ? 'sure-if' : grade}`}
      aria-label={t('verdict')}
    >
      <header>
        <h2 aria-live="polite" aria-atomic>
          <Icon />
          <strong>
            {t(`grade.${grade === 'sure-if' ? 'sure-win' : grade}`)}
            {grade === 'sure-if' && ','}
          </strong>
          {hasChance && <span>{` ${formatChance(odds!)}`}</span>}
          {isConditional && <small>{` ${condition}`}</small>}
        </h2>
        <p className="spread muted">
          {!variant.recommended && <span className="cell-text">{variantName(plan, variant)}</span>}
          {variant.recommended !== 'withheld' && <PlanMark shown={current} variant={variant} />}
          {hasChance && <span className="what">{t('chance.toWin')}</span>}
        </p>
      </header>
      <RefusalLink questId={quest.id} says={isWithheld ? 'withheld' : variant.recommended && 'unused'} />
      {obstaclesOf(plan, variant).map((text) => (
        <Warning key={text}>{text}</Warning>
      ))}
      {isConditional && <Warning>{otherwiseText(standing)}</Warning>}
      {odds && obstacle && !isReal && (
        <p>
          {t(`verdict.would.${obstacle}`, {
            chance: [formatChance(odds), condition].filter(Boolean).join(', '),
          })}
        </p>
      )}
      {list}
      <PlanNotes />
      <LogWarning />
      {answer && <Figures answer={answer} odds={odds!} rules={fight.rules} />}
      {(blanks.length > 0 || quest.groups.length === 0) && <Blanks blanks={blanks} current={current} />}
      {(answer ?? isWithheld) && children}
    </section>
  );
}
