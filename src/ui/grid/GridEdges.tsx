import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { goToCell, holdTexts } from './stores.ts';
import type { GridModel } from './use-grid.ts';

const MESSAGES_SHOWN = 4;

export function GridHeader<Row>({ grid }: { grid: GridModel<Row> }): ReactNode {
  const [sorted] = grid.table.state.sorting;
  return (
    <div role="row" className="grid-row header" aria-rowindex={1}>
      <div role="columnheader" className="row-number">
        <span className="for-readers">{t('grid.row')}</span>
      </div>
      {grid.columns.map(({ id, label, hint, kind, alignsLeft }) => (
        <div
          key={id}
          role="columnheader"
          className={`cell ${kind} ${alignsLeft ? 'left' : ''}`}
          aria-sort={sorted?.id === id ? (sorted.desc ? 'descending' : 'ascending') : undefined}
        >
          <button
            type="button"
            tabIndex={-1}
            title={hint ?? label}
            onClick={() => grid.table.getColumn(id)?.toggleSorting()}
          >
            <span className="cell-text">{label}</span>
            {sorted?.id === id && (sorted.desc ? <ArrowDown /> : <ArrowUp />)}
          </button>
        </div>
      ))}
    </div>
  );
}

export function GridFooter<Row>({ grid }: { grid: GridModel<Row> }): ReactNode {
  return (
    <div role="row" className="grid-row footer" aria-rowindex={grid.slots.length + 2}>
      <div role="gridcell" className="row-number" />
      {grid.columns.map(({ id, kind, footer }) => (
        <div key={id} role="gridcell" className={`cell ${kind}`} title={footer}>
          <span className="cell-text">{footer}</span>
        </div>
      ))}
    </div>
  );
}

/** Why each refused text was refused. */
export function GridMessages<Row>({
  grid: { name, held, slots, columns },
}: {
  grid: GridModel<Row>;
}): ReactNode {
  if (held.length === 0) return null;
  return (
    <div className="message error" role="alert">
      {held.slice(0, MESSAGES_SHOWN).map(({ rowId, columnId, problem }) => (
        <p key={`${rowId} ${columnId}`}>
          <button type="button" className="link" onClick={() => goToCell(name, { rowId, columnId })}>
            {t('grid.place', {
              row: slots.findIndex(({ id }) => id === rowId) + 1,
              column: columns.find(({ id }) => id === columnId)?.label ?? '',
            })}
          </button>
          : {describeProblem(problem)}
        </p>
      ))}
      <p>
        {held.length > MESSAGES_SHOWN && `${t('more', { count: held.length - MESSAGES_SHOWN })} `}
        <button type="button" className="link" onClick={() => holdTexts(name, [])}>
          {t('grid.discard')}
        </button>
      </p>
    </div>
  );
}
