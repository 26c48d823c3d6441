import { Check } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useBeforeLeaving } from '../common/use-before-leaving.ts';
import { findSuggestions, isSpelled, splitValues, toggled } from './suggestions.ts';
import type { GridColumn, Suggestion } from './types.ts';

export type Exit =
  | 'enter'
  | 'shift-enter'
  | 'tab'
  | 'shift-tab'
  | 'ArrowUp'
  | 'ArrowDown'
  | 'ArrowLeft'
  | 'ArrowRight'
  | 'stay'
  | 'away';

interface Props {
  column: Pick<GridColumn<never>, 'kind' | 'label' | 'isSigned'>;
  initial: string;
  /** Begun by typing: as in Excel, the arrows then leave the cell. */
  isReplacing: boolean;
  selectsAll: boolean;
  suggestions: readonly Suggestion[];
  /** `text` is null when the edit is cancelled. */
  onClose: (text: string | null, exit: Exit, isPicked: boolean) => void;
}

const LIST_HEIGHT = 260;

/** Pins the list to its input, above it where there is no room below. */
function useAnchoredList(
  input: RefObject<HTMLInputElement | null>,
  list: RefObject<HTMLDivElement | null>,
  isOpen: boolean,
): void {
  useLayoutEffect(() => {
    const popup = list.current;
    if (!isOpen || !popup) return undefined;
    const place = (): void => {
      const box = input.current?.getBoundingClientRect();
      if (!box) return;
      const below = (visualViewport?.height ?? innerHeight) - box.bottom;
      const isAbove = below < LIST_HEIGHT && box.top > below;
      Object.assign(popup.style, {
        maxHeight: `${Math.min(LIST_HEIGHT, (isAbove ? box.top : below) - 8)}px`,
        top: isAbove ? 'auto' : `${box.bottom + 2}px`,
        bottom: isAbove ? `${innerHeight - box.top + 2}px` : 'auto',
        left: `${Math.max(4, Math.min(box.left, innerWidth - popup.offsetWidth - 4))}px`,
      });
    };
    popup.showPopover();
    place();
    addEventListener('scroll', place, true);
    return () => removeEventListener('scroll', place, true);
  }, [input, list, isOpen]);
}

export function CellEditor({
  column,
  initial,
  isReplacing,
  selectsAll,
  suggestions,
  onClose,
}: Props): ReactNode {
  const [text, setText] = useState(initial);
  const [isTyped, setIsTyped] = useState(false);
  const [moved, setMoved] = useState<number | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const isClosed = useRef(false);
  const listId = useId();

  const isPickedFromList = column.kind === 'one' || column.kind === 'several';
  const cut = column.kind === 'several' ? Math.max(text.lastIndexOf(','), text.lastIndexOf(';')) + 1 : 0;
  const typed = isTyped ? text.slice(cut).trim() : '';
  const shown = typed
    ? findSuggestions(suggestions, typed)
    : isPickedFromList || text === ''
      ? suggestions.slice(0, 60)
      : [];
  const highlighted = moved ?? (isPickedFromList && typed ? 0 : -1);
  const isOpen = shown.length > 0;
  const values = column.kind === 'several' ? splitValues(typed ? text.slice(0, cut) : text) : [initial];

  useAnchoredList(input, list, isOpen);
  useLayoutEffect(() => {
    input.current?.focus();
    if (selectsAll) input.current?.select();
  }, [selectsAll]);
  useEffect(() => {
    list.current?.children[highlighted]?.scrollIntoView({ block: 'nearest' });
  }, [highlighted]);

  const close = (result: string | null, exit: Exit, isPicked = false): void => {
    if (isClosed.current) return;
    isClosed.current = true;
    onClose(result, exit, isPicked);
  };
  const pick = (suggestion: Suggestion, exit: Exit): void => {
    const others = typed ? values.filter((value) => !isSpelled(suggestion, value)) : values;
    close(column.kind === 'several' ? toggled(others, suggestion, suggestions) : suggestion.text, exit, true);
  };
  const commit = (exit: Exit): void =>
    shown[highlighted] ? pick(shown[highlighted], exit) : close(text, exit);
  useBeforeLeaving(() => close(text, 'away'));

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    event.stopPropagation();
    if (event.nativeEvent.isComposing) return;
    if (key === 'Escape') close(null, 'stay');
    else if (key === 'Enter') commit(shiftKey ? 'shift-enter' : 'enter');
    else if (key === 'Tab') commit(shiftKey ? 'shift-tab' : 'tab');
    else if (isOpen && key === 'ArrowDown') setMoved((highlighted + 1) % shown.length);
    else if (isOpen && key === 'ArrowUp')
      setMoved((Math.max(highlighted, 0) + shown.length - 1) % shown.length);
    else if (key === 'ArrowUp' || key === 'ArrowDown') commit(key);
    else if (isReplacing && (key === 'ArrowLeft' || key === 'ArrowRight')) commit(key);
    else return;
    event.preventDefault();
  };

  return (
    <>
      <input
        ref={input}
        className="cell-editor"
        value={text}
        aria-label={column.label}
        inputMode={
          column.kind === 'number' && !column.isSigned ? 'decimal' : column.kind === 'one' ? 'none' : 'text'
        }
        enterKeyHint="done"
        autoComplete="off"
        spellCheck={false}
        {...(suggestions.length > 0 && {
          role: 'combobox',
          'aria-expanded': isOpen,
          'aria-autocomplete': 'list',
        })}
        aria-controls={isOpen ? listId : undefined}
        aria-activedescendant={shown[highlighted] ? `${listId}-${highlighted}` : undefined}
        onChange={(event) => {
          setText(event.target.value);
          setIsTyped(true);
          setMoved(null);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => document.hasFocus() && close(text, 'away')}
      />
      {isOpen && (
        <div
          ref={list}
          id={listId}
          className="suggestions"
          role="listbox"
          popover="manual"
          aria-label={column.label}
          onMouseDown={(event) => event.preventDefault()}
        >
          {shown.map((suggestion, index) => (
            <div
              key={suggestion.text}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === highlighted}
              onClick={(event) => {
                event.stopPropagation();
                pick(suggestion, 'stay');
              }}
            >
              {isPickedFromList && (
                <Check className={values.some((value) => isSpelled(suggestion, value)) ? '' : 'unseen'} />
              )}
              <span>{suggestion.text}</span>
              {suggestion.detail && <small>{suggestion.detail}</small>}
            </div>
          ))}
        </div>
      )}
    </>
  );
}
