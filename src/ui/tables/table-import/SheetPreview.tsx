import type { ReactNode } from 'react';
import { findRow } from '../../../core/plan.ts';
import { describeTableProblem, hiddenPartsOf, textOfLine, titlesOf } from '../../../io/tables/describe.ts';
import { guessedLayout } from '../../../io/tables/import/find-layout.ts';
import type { SheetReport } from '../../../io/tables/import/import-sheets.ts';
import type { Proposal } from '../../../io/tables/import/propose.ts';
import { tableNames } from '../../../io/tables/import/summary.ts';
import { finderIn } from '../../../io/tables/names.ts';
import type { Table } from '../../../io/tables/table.ts';
import { t } from '../../../i18n/all-words.ts';
import { nameOf } from '../../wording/names.ts';
import { PreviewTable, type PreviewTableProps } from './PreviewTable.tsx';

const LINES_SAMPLED = 4;

interface Props extends Omit<PreviewTableProps, 'report'> {
  choice: Proposal;
  report: SheetReport | undefined;
  isNewPlan: boolean;
  /** What was found, which stands above the lines. */
  children: ReactNode;
}

function QuestSelect({ choice, plan, onChange }: Props): ReactNode {
  const { questId, questName } = choice;
  const namesake = questName === undefined ? undefined : finderIn(plan.quests)(questName);
  const isGone = questId !== undefined && !findRow(plan.quests, questId);
  return (
    <label>
      {t('table.quest')}{' '}
      <select
        value={questId ?? namesake?.id ?? ''}
        onChange={({ target }) =>
          onChange({ questId: target.value || undefined, ...(namesake && { questName: undefined }) })
        }
      >
        {isGone && <option value={questId}>{t('table.quest.gone')}</option>}
        {plan.quests.map((each) => (
          <option key={each.id} value={each.id}>
            {nameOf(each)}
          </option>
        ))}
        <option value="">
          {questName === undefined || namesake
            ? t('table.quest.new')
            : t('table.quest.named', { name: questName })}
        </option>
      </select>
    </label>
  );
}

function HiddenLines({ table, onChange }: { table: Table } & Pick<Props, 'onChange'>): ReactNode {
  const { lines, corrections } = table;
  const count = lines.filter(({ isHidden, kind }) => isHidden && kind === 'row').length;
  const texts = hiddenPartsOf(table);
  if (count === 0 && texts.length === 0) return null;
  return (
    <div className="message warning">
      {texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {count > 0 && (
        <label>
          <input
            type="checkbox"
            checked={corrections.skipsHidden ?? false}
            onChange={({ target }) =>
              onChange({ corrections: { ...corrections, skipsHidden: target.checked } })
            }
          />{' '}
          {t('table.skipHidden', { count })}
        </label>
      )}
    </div>
  );
}

function PassedOver({ choice: { sheet, reason, options } }: Pick<Props, 'choice'>): ReactNode {
  const code = reason === 'unclear' ? 'unclear-table' : reason === 'names' ? 'names-alone' : 'unknown-table';
  return (
    <>
      {(reason === 'unclear' || reason === 'unrelated' || reason === 'names') && (
        <p className="message warning">
          {describeTableProblem({ code, details: { options: tableNames(options) } })} {t('table.choose')}
        </p>
      )}
      {sheet.rows.slice(0, LINES_SAMPLED).map((line) => (
        <p key={line.index} className="muted cell-text">
          {textOfLine(line).slice(0, 200)}
        </p>
      ))}
    </>
  );
}

/** One sheet as it was understood, with the means to correct that. */
export function SheetPreview(props: Props): ReactNode {
  const { choice, report, plan, isNewPlan, onChange, onColumn, children } = props;
  if (!report) return <PassedOver choice={choice} />;
  const { table } = report;
  const { id, layout, corrections } = table;
  const turn = (isTurned: boolean): void =>
    onChange({
      layout: guessedLayout(choice.sheet, id, plan, isTurned),
      corrections: { ...corrections, isTaken: undefined, cells: undefined },
    });
  const skip = (lines: number): void =>
    onChange({ layout: { ...layout, targets: undefined, header: Math.max(0, Math.trunc(lines) || 0) - 1 } });

  return (
    <>
      {layout.basis !== 'header' && <p className="message warning">{t(`table.basis.${layout.basis}`)}</p>}
      <div className="row">
        {(id === 'groups' || id === 'variants') && !layout.roles.includes('quest') && !isNewPlan && (
          <QuestSelect {...props} />
        )}
        <label>
          <input type="checkbox" checked={layout.isTurned} onChange={({ target }) => turn(target.checked)} />{' '}
          {t('table.turned')}
        </label>
        <label>
          {t('table.skipped')}{' '}
          <input
            type="number"
            className="figure"
            min={0}
            value={layout.header + 1}
            onChange={({ target }) => skip(target.valueAsNumber)}
          />
        </label>
      </div>
      {titlesOf(table).length > 0 && <p className="muted cell-text">{titlesOf(table).join(' · ')}</p>}
      <HiddenLines table={table} onChange={onChange} />
      {children}
      <PreviewTable report={report} plan={plan} onChange={onChange} onColumn={onColumn} />
    </>
  );
}
