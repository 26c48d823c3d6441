import { type InputHTMLAttributes, type MouseEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { flushSync } from 'react-dom';
import { describeProblem } from '../../i18n/problems.ts';
import type { Notation } from '../../io/numbers.ts';
import { problemOf } from '../../io/problem.ts';
import { holdAsStep } from '../editing.ts';
import { pastedText } from './clipboard.ts';
import {
  beginDraft,
  changedBy,
  type Draft,
  takeDraft,
  typeDraft,
  useOwnDraft,
  useSavingOnRemoval,
} from './draft.ts';
import { typedNotation } from './figures.ts';
import { heldIn, type HeldText, holdTexts, useHeldTexts, useWantedCell } from './held-texts.ts';
import { notifyUnsaved } from '../messages/notices.tsx';
import { isWindowBlur } from './open-inputs.ts';

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value'>, Pick<HeldText, 'blocks'> {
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
export function Field({ table, field, blocks, value, onCommit, onEnter, ...props }: Props): ReactNode {
  const owner = useId();
  const draft = useOwnDraft(owner);
  const input = useRef<HTMLInputElement>(null);
  const messageId = useId();
  const address = { rowId: '', columnId: field, blocks };
  const isOwn = ({ columnId }: HeldText): boolean => columnId === field;
  const held = useHeldTexts((all) => all[table]?.find(isOwn));
  const isFigure = props.inputMode !== undefined;
  const text = draft?.text ?? held?.text ?? value;

  const others = (): HeldText[] => heldIn(table).filter((each) => !isOwn(each));
  /** Says whether the text was taken. */
  const commit = ({ text: typed, by }: Pick<Draft, 'text' | 'by'>): boolean => {
    try {
      // A pasted figure was not written in the page's language.
      if (typed !== value) onCommit(typed, by === 'paste' ? {} : typedNotation());
      (typed === value ? holdAsStep : holdTexts)(table, others());
      return true;
    } catch (error) {
      const problem = problemOf(error);
      holdAsStep(table, [...others(), { ...address, text: typed, problem, over: value }]);
      if (!input.current) notifyUnsaved(typed, problem);
      return false;
    }
  };
  const save = (): void => {
    const taken = takeDraft(owner);
    if (taken) commit(taken);
  };
  const type = (typed: string, by: 'key' | 'paste'): void => {
    if (!draft) beginDraft({ ...address, owner, table, over: value, save }, text);
    typeDraft(typed, by);
  };
  const enter = (): void => {
    // The focus moves before the edit is drawn, since moving it afterwards lays the page out at once.
    flushSync(() => {
      if (commit(takeDraft(owner) ?? { text, by: null })) onEnter?.();
    });
    // The next figure replaces this one, as it does in a cell.
    if (isFigure && document.activeElement === input.current) input.current?.select();
  };
  const drop = (): void => {
    takeDraft(owner);
    holdAsStep(table, others());
  };
  useSavingOnRemoval(draft?.cell);

  const isOutdated = held !== undefined && held.over !== value;
  const isWanted = useWantedCell(({ wanted }) => wanted?.table === table && wanted.columnId === field);
  useEffect(() => {
    if (isOutdated) holdTexts(table, others());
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
        onChange={(event) => type(event.target.value, changedBy(event))}
        onPaste={({ clipboardData }) => {
          const pasted = clipboardData.getData('text/plain') ? null : pastedText(clipboardData);
          if (pasted !== null) type(pasted, 'paste');
        }}
        onBlur={(event) => isWindowBlur(event) || save()}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing) return;
          if (event.key === 'Escape') drop();
          if (event.key !== 'Enter') return;
          // The rest of the key's events would go to whatever gets the focus next.
          if (onEnter) event.preventDefault();
          enter();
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
