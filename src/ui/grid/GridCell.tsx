import { Check, ChevronDown, TriangleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { CellView, GridColumn, Point } from './types.ts';

interface Props
  extends Point, Pick<GridColumn<never>, 'kind' | 'label' | 'alignsLeft'>, Omit<CellView, 'value' | 'text'> {
  text: string;
  isActive: boolean;
  isSelected: boolean;
  isRefused: boolean;
  isPlaceholder: boolean;
  isEditing: boolean;
  /** Only the active cell has one, and those that an edit may lead to. */
  input: ReactNode;
}

const SURELY_FITS = 10;

/** Its props are plain values, so an edit draws only the cells that it changes. */
export const GridCell = memo(function GridCell(props: Props): ReactNode {
  const { kind, text, tone, hint, isActive, isRefused, isChecked, isEditing, input } = props;
  const isReadOnly = kind === 'computed' || props.isLocked;
  const isTick = kind === 'check' && !isReadOnly && !isRefused;
  return (
    <div
      role="gridcell"
      className={`cell ${kind} ${props.alignsLeft ? 'left' : ''} ${props.isSelected && !isActive ? 'in-range' : ''} ${tone ?? ''}`}
      data-row={props.row}
      data-column={props.column}
      aria-selected={props.isSelected}
      aria-readonly={isReadOnly || undefined}
      aria-invalid={isRefused || undefined}
      title={hint ?? (text.length > SURELY_FITS ? `${text}\n${props.detail ?? ''}`.trim() : undefined)}
    >
      {!isEditing && (
        <>
          {tone === 'warning' && <TriangleAlert role="img" aria-hidden={false} aria-label={hint} />}
          {isTick && (
            <span
              role="checkbox"
              className="tick"
              data-checked={isChecked || undefined}
              aria-checked={Boolean(isChecked)}
              aria-label={props.label}
            >
              {isChecked && <Check />}
            </span>
          )}
          {(text || !isTick) && (
            <span className={props.isPlaceholder ? 'cell-text placeholder' : 'cell-text'}>{text}</span>
          )}
          {props.detail && <small>{props.detail}</small>}
          {isActive && !isReadOnly && (kind === 'one' || kind === 'several') && (
            <ChevronDown className="opener" />
          )}
        </>
      )}
      {input}
    </div>
  );
});
