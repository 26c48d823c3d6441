import type { ReactNode } from 'react';
import { TABLE_IDS } from '../../../core/plan.ts';
import type { SheetReport } from '../../../io/tables/import/import-sheets.ts';
import type { Proposal } from '../../../io/tables/import/propose.ts';
import { changesText, hasQuestions, reasonText } from '../../../io/tables/import/summary.ts';
import { t } from '../../../i18n/all-words.ts';

export function TableSelect({
  choice,
  label,
  onChange,
}: {
  choice: Proposal;
  label?: string;
  onChange: (fields: Partial<Proposal>) => void;
}): ReactNode {
  // The columns and lines of one table say nothing of another's.
  const pick = (value: string): void =>
    onChange({
      table: TABLE_IDS.find((table) => table === value) ?? null,
      layout: undefined,
      corrections: { ...choice.corrections, isTaken: undefined, cells: undefined },
    });
  return (
    <select aria-label={label} value={choice.table ?? ''} onChange={({ target }) => pick(target.value)}>
      <option value="">{t('table.ignore')}</option>
      {TABLE_IDS.map((table) => (
        <option key={table} value={table}>
          {t(table === 'groups' ? 'table.option.groups' : `list.${table}`)}
        </option>
      ))}
    </select>
  );
}

interface Props {
  choices: readonly Proposal[];
  reports: readonly (SheetReport | undefined)[];
  shown: number;
  onShow(this: void, index: number): void;
  onChange(this: void, index: number, fields: Partial<Proposal>): void;
}

/** A workbook's sheets: what each is read as, and what comes of it. */
export function SheetList({ choices, reports, shown, onShow, onChange }: Props): ReactNode {
  const outcome = (choice: Proposal, index: number): ReactNode => {
    const report = reports[index];
    if (!report) return <span className="muted">{reasonText(choice)}</span>;
    const count = report.table.problems.filter(({ word }) => !word).length;
    if (count === 0 && !hasQuestions(report)) return changesText(report);
    return (
      <strong className="bad">
        {t(count > 0 ? 'table.count.problems' : 'table.count.doubts', { count })}
      </strong>
    );
  };
  return (
    <ul className="sheet-list" aria-label={t('table.sheets')}>
      {choices.map((choice, index) => (
        <li key={index}>
          <button type="button" aria-pressed={index === shown} onClick={() => onShow(index)}>
            <span className="cell-text">{choice.sheet.name}</span> <small>{outcome(choice, index)}</small>
          </button>
          <TableSelect
            choice={choice}
            label={t('table.readAs.of', { name: choice.sheet.name })}
            onChange={(fields) => {
              onChange(index, fields);
              onShow(index);
            }}
          />
        </li>
      ))}
    </ul>
  );
}
