// What a merge, an import or a replacement will do: the questions first, then what the player loses, then the rest.
import { type ReactNode, useId, useMemo } from 'react';
import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { type Difference, differencesOf } from '../../io/tables/import/differences.ts';
import type { WordedQuestion } from '../../io/tables/import/findings-text.ts';
import { PARTIES, type Party } from '../../merge/findings.ts';
import './merge-preview.css';

/** Beyond this many, answering each by itself is a chore. */
const FEW_QUESTIONS = 3;
/** So few other changes take no more room than their heading. */
const FEW_CHANGES = 3;

interface Props {
  before: Plan;
  /** Left out while the result is not known. */
  after?: Plan;
  questions?: readonly WordedQuestion[];
  notes?: readonly string[];
  /** For a replacement, where any change may be a loss. */
  isReplacement?: boolean;
  onAnswer?(this: void, answers: Record<string, Party>): void;
}

function Lines({
  title,
  lines,
  isLoss,
}: {
  title: string;
  lines: readonly Difference[];
  isLoss?: boolean;
}): ReactNode {
  if (lines.length === 0) return null;
  return (
    <details open={isLoss || lines.length <= FEW_CHANGES} className={isLoss ? 'changes losses' : 'changes'}>
      <summary>
        {title} <span className="count">{lines.length}</span>
      </summary>
      {/* It scrolls, so the keyboard must be able to reach it. */}
      <ul tabIndex={0} aria-label={title}>
        {lines.map(({ text }, place) => (
          <li key={place}>{text}</li>
        ))}
      </ul>
    </details>
  );
}

export function MergePreview({
  before,
  after,
  questions = [],
  notes = [],
  isReplacement,
  onAnswer,
}: Props): ReactNode {
  const id = useId();
  const all = useMemo(() => (after ? differencesOf(before, after) : []), [before, after]);
  const [losses, rest] = [all.filter(({ isLoss }) => isLoss), all.filter(({ isLoss }) => !isLoss)];
  if (isReplacement) return <Lines title={t('replace.changes')} lines={[...losses, ...rest]} isLoss />;
  const answerAll = (party: Party): void =>
    onAnswer?.(Object.fromEntries(questions.map(({ key }) => [key, party])));
  return (
    <>
      {questions.length > 0 && (
        <section className="merge-questions">
          <div className="row">
            <h3>{t('merge.questions')}</h3>
            {questions.length > FEW_QUESTIONS &&
              PARTIES.map((party) => (
                <button key={party} type="button" className="quiet" onClick={() => answerAll(party)}>
                  {t(`merge.all.${party}`)}
                </button>
              ))}
          </div>
          {questions.map(({ key, text, options, answer }) => (
            <div key={key} role="radiogroup" aria-label={text} className={answer ? undefined : 'is-open'}>
              <span>{text}</span>
              {PARTIES.map((party) => (
                <label key={party}>
                  <input
                    type="radio"
                    name={id + key}
                    checked={answer === party}
                    onChange={() => onAnswer?.({ [key]: party })}
                  />{' '}
                  {options[party]}
                </label>
              ))}
            </div>
          ))}
        </section>
      )}
      {after && all.length + questions.length === 0 && <p>{t('merge.nothing')}</p>}
      <Lines title={t('merge.losses')} lines={losses} isLoss />
      {notes.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <Lines title={t(losses.length > 0 ? 'merge.rest' : 'table.changes')} lines={rest} />
    </>
  );
}
