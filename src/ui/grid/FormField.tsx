import { flushSync } from 'react-dom';
import { type ReactNode, useId, useRef } from 'react';
import { t } from '../../i18n/all-words.ts';
import { focusWithoutCaret } from '../inputs/Field.tsx';
import {
  beginDraft,
  changedBy,
  takeDraft,
  typeDraft,
  useOwnDraft,
  useSavingOnRemoval,
} from '../inputs/draft.ts';
import type { HeldText } from '../inputs/held-texts.ts';
import { isWindowBlur } from '../inputs/open-inputs.ts';
import { blockedByCell, cellText, viewOf } from './cells.ts';
import { Refusal } from './GridMessages.tsx';
import { asTyped, picking } from './offers.ts';
import { findSuggestions, isSpelled, splitValues } from './suggestions.ts';
import type { GridColumn, GridProps, GridRow, Suggestion, Typed } from './types.ts';

const NAMES_OFFERED = 3;

interface Props<Row> {
  table: Pick<GridProps<Row>, 'name' | 'blockedBy'>;
  column: GridColumn<Row>;
  row: Row | null;
  isFirst: boolean;
  held: HeldText | undefined;
  onCommit: (typed: Typed) => void;
  /** Takes several pasted lines or cells, which an input would run together. */
  onPasteRange?: (text: string) => void;
}

/** A phone's number pad has no minus. */
function withOtherSign(text: string): string {
  return /^\s*[-−]/.test(text) ? text.replace(/^\s*[-−]/, '') : `-${text.replace(/^\s*\+/, '')}`;
}

function TextControl<Row extends GridRow>({
  table,
  column,
  row,
  isFirst,
  held,
  onCommit,
  onPasteRange,
  id,
}: Props<Row> & { id: string }): ReactNode {
  const draft = useOwnDraft(id);
  const input = useRef<HTMLInputElement>(null);
  const view = viewOf(column, row);
  const text = draft?.text ?? held?.text ?? cellText(view);
  const save = (): void => {
    const taken = takeDraft(id);
    if (taken) onCommit(asTyped(taken));
  };
  const type = (typed: string, by?: 'key' | 'paste'): void => {
    const rowId = row?.id ?? '';
    const blocks = blockedByCell(table, column, rowId);
    if (!draft)
      beginDraft(
        { owner: id, table: table.name, rowId, columnId: column.id, over: view.value, blocks, save },
        text,
      );
    typeDraft(typed, by);
  };
  useSavingOnRemoval(draft?.cell);

  const isSeveral = column.kind === 'several';
  const all = isSeveral || draft?.text ? (column.suggestions?.(row) ?? []) : [];
  const offered = isSeveral ? all : findSuggestions(all, text).slice(0, NAMES_OFFERED);
  const values = splitValues(text);
  const pick = (picked: Suggestion): void =>
    onCommit(picking(picked, takeDraft(id) ?? { text, by: null }, column.kind, all));
  const turnSign = (): void => {
    const field = input.current!;
    field.focus();
    const isSelected = field.selectionStart !== field.selectionEnd;
    const turned = withOtherSign(text);
    flushSync(() => type(turned));
    // The digits that follow replace a selected figure, and keep the new sign.
    if (isSelected) field.setSelectionRange(turned.startsWith('-') ? 1 : 0, turned.length);
  };
  return (
    <>
      <span className="control">
        <input
          ref={input}
          id={id}
          className={view.tone === 'blank' ? 'blank' : undefined}
          data-stop
          data-first={isFirst || undefined}
          inputMode={column.kind === 'number' ? 'decimal' : 'text'}
          enterKeyHint="next"
          autoComplete="off"
          spellCheck={false}
          aria-invalid={held && !draft ? true : undefined}
          value={text}
          onMouseDown={column.kind === 'number' ? focusWithoutCaret : undefined}
          onFocus={({ target }) => !draft && target.select()}
          onChange={(event) => type(event.target.value, changedBy(event))}
          onPaste={(event) => {
            const pasted = event.clipboardData.getData('text/plain');
            if (!onPasteRange || !/[\t\n]/.test(pasted.trim())) return;
            event.preventDefault();
            takeDraft(id);
            onPasteRange(pasted);
          }}
          onBlur={(event) => isWindowBlur(event) || save()}
        />
        {column.isSigned && (
          <button
            type="button"
            tabIndex={-1}
            aria-label={t('form.sign', { column: column.label })}
            onMouseDown={(event) => event.preventDefault()}
            onClick={turnSign}
          >
            +/−
          </button>
        )}
      </span>
      {column.suggestions && (
        <span className="chips" onMouseDown={(event) => event.preventDefault()}>
          {offered.map((each) => (
            <button
              key={each.text}
              type="button"
              className="chip"
              tabIndex={-1}
              aria-pressed={isSeveral ? values.some((one) => isSpelled(each, one)) : undefined}
              onClick={() => pick(each)}
            >
              {each.text}
            </button>
          ))}
        </span>
      )}
    </>
  );
}

function ListControl<Row>({ column, row, isFirst, onCommit, id }: Props<Row> & { id: string }): ReactNode {
  const value = String(viewOf(column, row).value);
  const listed = (column.suggestions?.(row) ?? []).map(({ text }) => text);
  return (
    <select
      id={id}
      data-stop
      data-first={isFirst || undefined}
      value={value}
      onChange={({ target }) => onCommit({ text: target.value, isPicked: true })}
    >
      {(listed.includes(value) ? listed : [value, ...listed]).map((text, place) => (
        <option key={place}>{text}</option>
      ))}
    </select>
  );
}

export function FormField<Row extends GridRow>(props: Props<Row>): ReactNode {
  const { column, row, held, onCommit } = props;
  const id = useId();
  // The tick is noted at the press, which may save a name that clears it before the click.
  const pressed = useRef<boolean>(null);
  const view = viewOf(column, row);
  if (column.kind === 'check') {
    return (
      <label className="form-field check" onPointerDown={() => (pressed.current = Boolean(view.isChecked))}>
        <input
          type="checkbox"
          checked={Boolean(view.isChecked)}
          onKeyDown={() => (pressed.current = null)}
          onChange={({ target }) => onCommit({ text: (pressed.current ?? !target.checked) ? '' : 'x' })}
        />{' '}
        {column.label}
      </label>
    );
  }
  const remark = ['bad', 'warning', 'blank'].includes(view.tone ?? '') ? view.hint : undefined;
  return (
    <div className={`form-field ${column.kind}`}>
      <label htmlFor={id} title={column.hint}>
        {column.label}
      </label>
      {column.kind === 'one' ? <ListControl {...props} id={id} /> : <TextControl {...props} id={id} />}
      {!held && remark && <small className="doubt">{remark}</small>}
      {held && (
        <small className="message error" role="alert">
          <Refusal held={held} onAnswer={onCommit} />
        </small>
      )}
    </div>
  );
}
