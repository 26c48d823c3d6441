import { type ChangeEvent, type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { t } from '../../i18n/words.ts';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { isWindowBlur } from '../inputs/open-inputs.ts';
import {
  changedBy,
  highlightSuggestion,
  typeDraft,
  useOwnDraft,
  useSavingOnRemoval,
} from '../inputs/draft.ts';
import { type Offers, offersFor, picking, restOf } from './offers.ts';
import { IS_TOUCH } from './sizes.ts';
import { isSpelled, splitValues } from './suggestions.ts';
import type { Exit, GridColumn, Suggestion } from './types.ts';
import type { GridModel } from './use-grid.ts';

const NO_OFFERS: Offers = { shown: [], highlighted: -1 };
const SuggestionList = lazyPart(() => import('./SuggestionList.tsx'), { isOverlay: true });

interface Props<Row> {
  grid: GridModel<Row>;
  column: GridColumn<Row>;
  /** What the cell shows, for a screen reader. */
  shownText: string;
  isActive: boolean;
}

function keyboardFor<Row>(
  { kind, isSigned }: GridColumn<Row>,
  isEditing: boolean,
): 'none' | 'decimal' | 'text' {
  if (IS_TOUCH && (!isEditing || kind === 'one')) return 'none';
  return kind === 'number' && !isSigned ? 'decimal' : 'text';
}

/**
 * The active cell's input. It has the focus, unseen, before any edit begins, and stays the same element
 * after. So only real text begins an edit, and a dead key keeps its accent.
 */
export function CellInput<Row>({ grid, column, shownText, isActive }: Props<Row>): ReactNode {
  const editing = isActive ? grid.editing : null;
  const draft = useOwnDraft(editing?.owner ?? '');
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  useSavingOnRemoval(editing ?? undefined);

  const text = draft?.text ?? '';
  const suggestions = editing?.suggestions ?? [];
  const { shown, highlighted, completion } = draft
    ? offersFor(draft, column.kind, suggestions, Boolean(grid.isQuickEntry))
    : NO_OFFERS;
  const isOpen = shown.length > 0;
  const values = column.kind === 'several' ? splitValues(text) : [String(editing?.over)];

  useLayoutEffect(() => {
    if (!editing || editing.how === 'replace') return;
    const { length } = editing.initial;
    input.current?.setSelectionRange(editing.how === 'select' ? 0 : length, length);
  }, [editing]);

  const pick = (suggestion: Suggestion, exit: Exit): void => {
    if (draft) grid.closeEditor(picking(suggestion, draft, column.kind, suggestions), exit);
  };
  const commit = (exit: Exit): void => {
    const taken = shown[highlighted] ?? (exit === 'tab' ? completion : undefined);
    if (taken) pick(taken, exit);
    else grid.closeEditor('as-typed', exit);
  };
  const onChange = (event: ChangeEvent<HTMLInputElement>): void => {
    if (editing ?? grid.startEditing('replace')) typeDraft(event.target.value, changedBy(event));
  };

  // An accent that began the edit and was called off must not leave the cell empty.
  const onCompositionEnd = (): void => {
    // Some browsers put the finished letter in only after this event.
    if (editing?.how === 'replace')
      setTimeout(
        () =>
          input.current?.value === '' &&
          grid.latest().editing === editing &&
          grid.closeEditor('cancel', 'stay'),
      );
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    if (!editing) return;
    event.stopPropagation();
    if (event.nativeEvent.isComposing) return;
    if (key === 'Escape') grid.closeEditor('cancel', 'stay');
    else if (key === 'Enter') commit(shiftKey ? 'shift-enter' : 'enter');
    else if (key === 'Tab') commit(shiftKey ? 'shift-tab' : 'tab');
    else if (isOpen && key === 'ArrowDown') highlightSuggestion((highlighted + 1) % shown.length);
    else if (isOpen && key === 'ArrowUp')
      highlightSuggestion((Math.max(highlighted, 0) + shown.length - 1) % shown.length);
    else if (key === 'ArrowUp' || key === 'ArrowDown') commit(key);
    else if (editing.how === 'replace' && (key === 'ArrowLeft' || key === 'ArrowRight')) commit(key);
    else return;
    event.preventDefault();
  };

  return (
    <>
      <input
        ref={input}
        className={editing ? 'cell-input cell-editor' : 'cell-input'}
        value={text}
        tabIndex={isActive ? undefined : -1}
        aria-label={editing ? column.label : `${column.label}: ${shownText}`}
        inputMode={keyboardFor(column, editing !== null)}
        enterKeyHint="done"
        autoComplete="off"
        spellCheck={false}
        {...(suggestions.length > 0 && {
          role: 'combobox',
          'aria-expanded': isOpen,
          'aria-autocomplete': 'list',
          'aria-controls': isOpen ? listId : undefined,
          'aria-activedescendant': shown[highlighted] && `${listId}-${highlighted}`,
        })}
        onChange={onChange}
        onCompositionEnd={onCompositionEnd}
        onKeyDown={onKeyDown}
        onBlur={(event) => editing && !isWindowBlur(event) && grid.closeEditor('as-typed', 'away')}
      />
      {completion && (
        <span className="completion" aria-hidden>
          <span>{text}</span>
          <mark>{restOf(completion, text)}</mark>
        </span>
      )}
      {isOpen && (
        <SuggestionList
          id={listId}
          label={column.label}
          input={input}
          suggestions={shown}
          highlighted={highlighted}
          hint={completion && t('grid.completes')}
          isTicked={
            column.kind === 'text'
              ? null
              : (suggestion) => values.some((value) => isSpelled(suggestion, value))
          }
          onPick={(suggestion) => pick(suggestion, 'stay')}
        />
      )}
    </>
  );
}
