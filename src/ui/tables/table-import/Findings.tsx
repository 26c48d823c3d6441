import type { ReactNode } from 'react';
import { kindName } from '../../../catalog/terms.ts';
import type { TableProblem } from '../../../io/tables/findings.ts';
import { assumptionsOf, describeTableProblem, leftOutFieldsOf } from '../../../io/tables/describe.ts';
import type { Corrections, Table } from '../../../io/tables/table.ts';
import { language } from '../../../i18n/language.ts';
import { t } from '../../../i18n/all-words.ts';

const PROBLEMS_SHOWN = 5;

interface Props {
  table: Table;
  /** A kind that may be a slip. */
  doubt: TableProblem | undefined;
  onCorrect(this: void, corrections: Corrections): void;
  onKind(this: void, written: string, kind: string): void;
}

function answer(label: string, run: () => void): ReactNode {
  return (
    <button key={label} type="button" onClick={run}>
      {label}
    </button>
  );
}

function Problems({
  table: { id, problems, corrections },
  onCorrect,
}: Pick<Props, 'table' | 'onCorrect'>): ReactNode {
  const ambiguous = problems.find(({ code }) => code === 'ambiguous-number');
  const unclear = problems.find(({ code }) => code === 'unclear-total');
  const take = (isTaken: boolean): void =>
    onCorrect({
      ...corrections,
      isTaken: { ...corrections.isTaken, [Number(unclear?.details.line)]: isTaken },
    });
  return (
    <div className="message error" role="alert">
      {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
        <p key={index}>{describeTableProblem(problem, id)}</p>
      ))}
      <p>
        {problems.length > PROBLEMS_SHOWN && t('more', { count: problems.length - PROBLEMS_SHOWN })}{' '}
        {!ambiguous && !unclear && t('table.mend')}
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

function KindQuestion({ doubt, onKind }: { doubt: TableProblem } & Pick<Props, 'onKind'>): ReactNode {
  const { details } = doubt;
  const [value, near] = [
    String(details.value),
    details.near ? kindName(String(details.near), language()) : '',
  ];
  return (
    <div className="message warning" role="alert">
      <p>
        {describeTableProblem({ ...doubt, details: { value, near } })} {!near && t('table.mend')}
      </p>
      <div className="row">
        {near && answer(t('kind.use', { near }), () => onKind(value, near))}
        {answer(t('kind.keep', { value }), () => onKind(value, value))}
      </div>
    </div>
  );
}

/** What stops the import, what it asks, and how it read what the table does not spell out. */
export function Findings({ table, doubt, onCorrect, onKind }: Props): ReactNode {
  const remarks = [
    ...assumptionsOf(table),
    ...leftOutFieldsOf(table).map((text) => ({ text, isDoubtful: false })),
  ];
  return (
    <>
      {table.problems.length > 0 && <Problems table={table} onCorrect={onCorrect} />}
      {doubt && <KindQuestion doubt={doubt} onKind={onKind} />}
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
