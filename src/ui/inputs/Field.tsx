import {
  type InputHTMLAttributes,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { describeProblem } from '../../i18n/problems.ts';
import type { Notation } from '../../io/numbers.ts';
import { problemOf } from '../../io/problem.ts';
import { nextSerial } from '../../state/history.ts';
import { pastedText } from './clipboard.ts';
import { typedNotation } from './figures.ts';
import { heldIn, type HeldText, holdTexts, useHeldTexts, useWantedCell } from './held-texts.ts';
import { notifyUnsaved } from '../messages/notices.tsx';
import { isWindowBlur, useOpenInput } from './open-inputs.ts';

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value'> {
  /** The group of fields that it belongs to, and its name there. A refused text is held under these. */
  table: string;
  field: string;
  value: string;
  /** Throws InputError to refuse the text, which then stays as typed. */
  onCommit: (text: string, notation: Notation) => void;
  /** After Enter has committed the text. */
  onEnter?: () => void;
}

/** Safari would put the caret where the click ended, so typing would add to the old figure. */
export function focusWithoutCaret(event: MouseEvent<HTMLInputElement>): void {
  if (document.activeElement === event.currentTarget) return;
  event.preventDefault();
  event.currentTarget.focus();
}

/** An input whose draft is kept apart from its value. Enter or leaving commits it; Escape drops it. */
export function Field({ table, field, value, onCommit, onEnter, ...props }: Props): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const isPasted = useRef(false);
  const isEntering = useRef(false);
  const messageId = useId();
  const address = { rowId: '', columnId: field };
  const held = useHeldTexts((all) => all[table]?.find(({ columnId }) => columnId === field));
  const isFigure = props.inputMode !== undefined;
  const text = draft ?? held?.text ?? value;

  const hold = (...refused: HeldText[]): void =>
    holdTexts(table, [...heldIn(table).filter(({ columnId }) => columnId !== field), ...refused]);
  const drop = (): void => {
    isPasted.current = false;
    setDraft(null);
    hold();
  };
  const commit = (): void => {
    try {
      // A pasted figure was not written in the page's language.
      if (text !== value) onCommit(text, isPasted.current ? {} : typedNotation());
      drop();
    } catch (error) {
      const problem = problemOf(error);
      setDraft(null);
      hold({ ...address, text, problem, over: value, serial: nextSerial() });
      if (!input.current) notifyUnsaved(text, problem);
    }
  };
  const commitDraft = (): void => {
    if (draft !== null && !isEntering.current) commit();
  };
  const enter = (): void => {
    // The focus moves before the edit is drawn, since moving it afterwards lays the page out at once.
    isEntering.current = true;
    flushSync(() => {
      commit();
      if (!heldIn(table).some(({ columnId }) => columnId === field)) onEnter?.();
    });
    isEntering.current = false;
    // The next figure replaces this one, as it does in a cell.
    if (isFigure && document.activeElement === input.current) input.current?.select();
  };
  useOpenInput({
    unfinished: () => (draft === null ? null : { table, ...address, text, over: value }),
    save: commitDraft,
  });

  const isOutdated = held !== undefined && held.over !== value;
  const isWanted = useWantedCell(({ wanted }) => wanted?.table === table && wanted.columnId === field);
  useEffect(() => {
    if (isOutdated) hold();
    if (!isWanted) return;
    useWantedCell.setState({ wanted: null });
    input.current?.focus();
  });

  const refusal = draft === null ? held : undefined;
  return (
    <span className="field">
      <input
        ref={input}
        autoComplete="off"
        spellCheck={false}
        {...props}
        value={text}
        style={isFigure ? { minWidth: `calc(${Math.min(text.length, 20)}ch + 18px)` } : undefined}
        data-draft={draft === null ? undefined : ''}
        aria-invalid={refusal ? true : undefined}
        aria-describedby={refusal ? messageId : undefined}
        onMouseDown={isFigure ? focusWithoutCaret : undefined}
        onFocus={(event) => isFigure && draft === null && event.target.select()}
        onChange={(event) => {
          isPasted.current = (event.nativeEvent as InputEvent).inputType === 'insertFromPaste';
          setDraft(event.target.value);
        }}
        onPaste={({ clipboardData }) => {
          if (clipboardData.getData('text/plain')) return;
          isPasted.current = true;
          setDraft(pastedText(clipboardData) ?? draft);
        }}
        onBlur={(event) => isWindowBlur(event) || commitDraft()}
        onKeyDown={({ key, nativeEvent }) => {
          if (nativeEvent.isComposing) return;
          if (key === 'Escape') drop();
          if (key === 'Enter') enter();
        }}
      />
      {refusal && (
        <small id={messageId} role="alert">
          {describeProblem(refusal.problem)}
        </small>
      )}
    </span>
  );
}
