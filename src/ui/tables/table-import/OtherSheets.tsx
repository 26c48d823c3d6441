// What the sheets that are not on screen have to ask, so that no question waits behind a tab.
import type { ReactNode } from 'react';
import { t } from '../../../i18n/all-words.ts';
import { assumptionsOf } from '../../../io/tables/describe.ts';
import type { Imported } from '../../../io/tables/import/import-sheets.ts';
import type { Proposal } from '../../../io/tables/import/propose.ts';
import { Problems } from './Findings.tsx';

interface Props {
  choices: readonly Proposal[];
  reports: Imported['reports'];
  shown: number;
  onShow(this: void, index: number): void;
  onChange(this: void, index: number, fields: Partial<Proposal>): void;
}

export function OtherSheets({ choices, reports, shown, onShow, onChange }: Props): ReactNode {
  const sheets = choices.flatMap(({ sheet, corrections }, index) => {
    const table = index === shown ? undefined : reports[index]?.table;
    const doubts = table ? assumptionsOf(table).filter(({ isDoubtful }) => isDoubtful) : [];
    if (!table || (doubts.length === 0 && table.problems.every(({ word }) => word))) return [];
    return (
      <li key={index}>
        <button type="button" className="link" onClick={() => onShow(index)}>
          {sheet.name}
        </button>{' '}
        {doubts.map(({ text }) => text).join(' ')}
        <Problems
          table={table}
          corrections={corrections}
          ownKinds={[]}
          onCorrect={(given) => onChange(index, { corrections: given })}
        />
      </li>
    );
  });
  return (
    sheets.length > 0 && (
      <ul className="message warning" aria-label={t('table.check')}>
        {sheets}
      </ul>
    )
  );
}
