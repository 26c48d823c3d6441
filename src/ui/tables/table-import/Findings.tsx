import type { ReactNode } from 'react';
import {
  assumptionsOf,
  describeTableProblem,
  leftOutFieldsOf,
  leftOutLinesOf,
} from '../../../io/tables/describe.ts';
import { t } from '../../../i18n/all-words.ts';
import { withLinesTaken } from '../../../io/tables/table.ts';
import { Mending, type MendingProps } from './Mending.tsx';

const PROBLEMS_SHOWN = 5;

function answer(label: string, run: () => void): ReactNode {
  return (
    <button key={label} type="button" onClick={run}>
      {label}
    </button>
  );
}

export function Problems({ table: { id, problems: all }, corrections, onCorrect }: MendingProps): ReactNode {
  // A word is asked about once, above the sheets.
  const problems = all.filter(({ word }) => !word);
  if (problems.length === 0) return null;
  const ambiguous = problems.find(({ code }) => code === 'ambiguous-number');
  const unclear = problems.find(({ code }) => code === 'unclear-total');
  const take = (isTaken: boolean): void =>
    onCorrect(withLinesTaken(corrections, [unclear!.cell![0]], isTaken));
  return (
    <div className="message error" role="alert">
      {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
        <p key={index}>{describeTableProblem(problem, id)}</p>
      ))}
      <p>
        {problems.length > PROBLEMS_SHOWN && t('more', { count: problems.length - PROBLEMS_SHOWN })}{' '}
        {!ambiguous && !unclear && t(problems.some(({ cell }) => cell) ? 'table.mend.cell' : 'table.mend')}
      </p>
      <div className="row">
        {ambiguous &&
          ([',', '.'] as const).map((mark) =>
            answer(t(mark === ',' ? 'table.comma' : 'table.dot'), () => onCorrect({ ...corrections, mark })),
          )}
        {unclear &&
          [false, true].map((isTaken) =>
            answer(t(isTaken ? 'table.isMonster' : 'table.isTotal'), () => take(isTaken)),
          )}
      </div>
    </div>
  );
}

/** What stops the import, and how it read what the table does not spell out. */
export function Findings(props: MendingProps): ReactNode {
  const { table, corrections } = props;
  const unticked = table.lines.filter(({ index }) => corrections.isTaken?.[index + 1] === false);
  const remarks = [
    ...leftOutLinesOf({ ...table, lines: unticked }).map((text) => ({ text, isDoubtful: true })),
    ...assumptionsOf(table),
    ...leftOutFieldsOf(table).map((text) => ({ text, isDoubtful: false })),
  ];
  return (
    <>
      <Problems {...props} />
      <Mending {...props} />
      {remarks.length > 0 && (
        <details open className="readings">
          <summary>{t('table.remarks')}</summary>
          <ul>
            {remarks.map(({ text, isDoubtful }) => (
              <li key={text} className={isDoubtful ? 'message warning' : ''}>
                {text}
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
