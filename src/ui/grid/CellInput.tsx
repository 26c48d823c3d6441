import {
  type ChangeEvent,
  type KeyboardEvent,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { t } from '../../i18n/words.ts';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { isWindowBlur, useOpenInput } from '../inputs/open-inputs.ts';
import { IS_TOUCH } from './sizes.ts';
import { clearMatch, findSuggestions, isSpelled, splitValues, toggled } from './suggestions.ts';
import type { Editing, Exit, GridColumn, Suggestion, Typed } from './types.ts';
import type { GridModel } from './use-grid.ts';

const MOST_LISTED = 60;
const SuggestionList = lazyPart(() => import('./SuggestionList.tsx'), { isOverlay: true });

interface Props<Row> {
  grid: GridModel<Row>;
  column: GridColumn<Row>;
  /** What the cell shows, for a screen reader. */
  shownText: string;
  isActive: boolean;
}

interface Draft<Row> {
  editing: Editing<Row>;
  text: string;
  isPasted: boolean;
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
  const [lastDraft, setDraft] = useState<Draft<Row> | null>(null);
  const [moved, setMoved] = useState<number | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();

  const draft = lastDraft?.editing === editing ? lastDraft : null;
  const text = draft?.text ?? editing?.initial ?? '';
  const suggestions = editing?.suggestions ?? [];
  const isPickedFromList = column.kind === 'one' || column.kind === 'several';
  const cut = column.kind === 'several' ? Math.max(text.lastIndexOf(','), text.lastIndexOf(';')) + 1 : 0;
  const typed = draft ? text.slice(cut).trim() : '';
  const listed = isPickedFromList || text === '' ? suggestions.slice(0, MOST_LISTED) : [];
  const shown = typed ? findSuggestions(suggestions, typed) : listed;
  const match = isPickedFromList && typed ? clearMatch(shown, typed, editing?.over !== '') : undefined;
  const highlighted = moved ?? (match ? shown.indexOf(match) : -1);
  const only = shown.length === 1 || (shown[0] && isSpelled(shown[0], typed)) ? shown[0] : undefined;
  // A name that is being mended is not completed to what it was.
  const completion =
    grid.isQuickEntry && column.kind === 'text' && typed && only && !isSpelled(only, String(editing?.over))
      ? only
      : undefined;
  const isOpen = shown.length > 0;
  const values =
    column.kind === 'several' ? splitValues(typed ? text.slice(0, cut) : text) : [String(editing?.over)];

  useLayoutEffect(() => {
    if (!editing || editing.how === 'replace') return;
    const { length } = editing.initial;
    input.current?.setSelectionRange(editing.how === 'select' ? 0 : length, length);
  }, [editing]);

  const asTyped: Typed = { text, isPicked: false, isPasted: draft?.isPasted ?? false };
  const close = (result: Typed | null, exit: Exit): void => {
    setMoved(null);
    if (editing) grid.closeEditor(editing, result, exit);
  };
  const pick = (suggestion: Suggestion, exit: Exit): void => {
    const others = typed ? values.filter((value) => !isSpelled(suggestion, value)) : values;
    const picked = column.kind === 'several' ? toggled(others, suggestion, suggestions) : suggestion.text;
    close({ text: picked, isPicked: true, isPasted: false }, exit);
  };
  const commit = (exit: Exit): void => {
    const isTabbed = exit === 'tab';
    if (shown[highlighted]) pick(shown[highlighted], exit);
    // A whole name stays in the language that it was typed in.
    else if (isTabbed && completion) pick(isSpelled(completion, typed) ? { text } : completion, exit);
    else close({ ...asTyped, isTabbed }, exit);
  };
  useOpenInput({
    unfinished: () => {
      if (!editing || !draft) return null;
      const { row, rowId, columnId, over } = editing;
      return { table: grid.name, rowId: row ? rowId : '', columnId, text, over };
    },
    save: () => close(asTyped, 'away'),
  });

  const onChange = ({ target, nativeEvent }: ChangeEvent<HTMLInputElement>): void => {
    const begun = editing ?? grid.startEditing('replace');
    if (!begun) return;
    const isPasted = (nativeEvent as InputEvent).inputType === 'insertFromPaste';
    setDraft({ editing: begun, text: target.value, isPasted });
    setMoved(null);
  };

  // An accent that began the edit and was called off must not leave the cell empty.
  const onCompositionEnd = (): void => {
    // Some browsers put the finished letter in only after this event.
    if (editing?.how === 'replace') setTimeout(() => input.current?.value === '' && close(null, 'stay'));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    if (!editing) return;
    event.stopPropagation();
    if (event.nativeEvent.isComposing) return;
    if (key === 'Escape') close(null, 'stay');
    else if (key === 'Enter') commit(shiftKey ? 'shift-enter' : 'enter');
    else if (key === 'Tab') commit(shiftKey ? 'shift-tab' : 'tab');
    else if (isOpen && key === 'ArrowDown') setMoved((highlighted + 1) % shown.length);
    else if (isOpen && key === 'ArrowUp')
      setMoved((Math.max(highlighted, 0) + shown.length - 1) % shown.length);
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
        onBlur={(event) => isWindowBlur(event) || close(asTyped, 'away')}
      />
      {isOpen && (
        <SuggestionList
          id={listId}
          label={column.label}
          input={input}
          suggestions={shown}
          highlighted={highlighted}
          hint={
            completion && highlighted < 0 && !isSpelled(completion, typed) ? t('grid.completes') : undefined
          }
          isTicked={
            isPickedFromList ? (suggestion) => values.some((value) => isSpelled(suggestion, value)) : null
          }
          onPick={(suggestion) => pick(suggestion, 'stay')}
        />
      )}
    </>
  );
}
