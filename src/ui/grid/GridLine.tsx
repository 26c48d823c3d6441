import { Check, ChevronDown, Ellipsis, Plus, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeProblem } from '../../shell/problems.ts';
import { t } from '../../shell/words.ts';
import { CellEditor } from './CellEditor.tsx';
import { shownText, viewOf } from './cells.ts';
import type { GridModel } from './use-grid.ts';

interface Props<Row> {
  grid: GridModel<Row>;
  index: number;
}

function GridCell<Row>({ grid, index, place }: Props<Row> & { place: number }): ReactNode {
  const { active, area, editing } = grid;
  const [{ id, row }, column] = [grid.slots[index]!, grid.columns[place]!];
  const view = viewOf(column, row);
  const held = grid.held.find(({ rowId, columnId }) => rowId === id && columnId === column.id);
  const isActive = active.row === index && active.column === place;
  const isReadOnly = column.kind === 'computed' || Boolean(view.isLocked);
  const text = held?.text ?? shownText(view);

  let content: ReactNode = <span className="cell-text">{text}</span>;
  if (isActive && editing) {
    content = (
      <CellEditor
        column={column}
        {...editing}
        suggestions={column.suggestions?.(row) ?? []}
        onClose={grid.closeEditor}
      />
    );
  } else if (column.kind === 'check' && !isReadOnly && !held) {
    content = (
      <>
        <span
          role="checkbox"
          className="tick"
          aria-checked={Boolean(view.isChecked)}
          aria-label={column.label}
        >
          {view.isChecked && <Check />}
        </span>
        {view.text && <span className="cell-text">{view.text}</span>}
      </>
    );
  } else if (!row && place === 0) {
    content = <span className="cell-text placeholder">{grid.placeholder}</span>;
  }

  return (
    <div
      role="gridcell"
      className={`cell ${column.kind} ${column.alignsLeft ? 'left' : ''} ${view.tone ?? ''}`}
      data-row={index}
      data-column={place}
      tabIndex={isActive ? 0 : -1}
      aria-selected={index >= area.top && index <= area.bottom && place >= area.left && place <= area.right}
      aria-readonly={isReadOnly || undefined}
      aria-invalid={held ? true : undefined}
      title={held ? describeProblem(held.problem) : (view.hint ?? (text.length > 10 ? text : undefined))}
    >
      {view.tone === 'warning' && !(isActive && editing) && (
        <TriangleAlert role="img" aria-hidden={false} aria-label={view.hint} />
      )}
      {content}
      {isActive && !editing && !isReadOnly && (column.kind === 'one' || column.kind === 'several') && (
        <ChevronDown className="opener" />
      )}
    </div>
  );
}

export function GridLine<Row>({ grid, index, top }: Props<Row> & { top: number }): ReactNode {
  const { row } = grid.slots[index]!;
  return (
    <div role="row" className={row ? 'grid-row' : 'grid-row empty'} style={{ top }} aria-rowindex={index + 2}>
      <div
        role="rowheader"
        className="row-number"
        data-row={index}
        aria-label={row ? undefined : t('grid.newRow')}
      >
        {row ? (
          <button
            type="button"
            tabIndex={-1}
            aria-haspopup="menu"
            aria-label={t('grid.rowMenu', { row: index + 1 })}
          >
            <span>{index + 1}</span>
            <Ellipsis />
          </button>
        ) : (
          <>
            <Plus />
            <span className="for-readers">{t('grid.newRow')}</span>
          </>
        )}
      </div>
      {grid.columns.map(({ id }, place) => (
        <GridCell key={id} grid={grid} index={index} place={place} />
      ))}
    </div>
  );
}
