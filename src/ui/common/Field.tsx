import { type InputHTMLAttributes, type ReactNode, useId, useState } from 'react';
import { type Problem, problemOf } from '../../io/problem.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { useBeforeLeaving } from './use-before-leaving.ts';

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value'> {
  value: string;
  /** Throws InputError to refuse the text, which then stays as typed. */
  onCommit: (text: string) => void;
}

/** An input whose draft is kept apart from its value. Enter or leaving commits it; Escape drops it. */
export function Field({ value, onCommit, ...input }: Props): ReactNode {
  const [draft, setDraft] = useState<{ text: string; over: string; problem?: Problem } | null>(null);
  const messageId = useId();
  if (draft?.problem && draft.over !== value) setDraft(null);

  const commit = (): void => {
    if (!draft) return;
    try {
      if (draft.text !== value) onCommit(draft.text);
      setDraft(null);
    } catch (error) {
      setDraft({ ...draft, over: value, problem: problemOf(error) });
    }
  };
  useBeforeLeaving(commit);

  return (
    <span className="field">
      <input
        autoComplete="off"
        spellCheck={false}
        {...input}
        value={draft?.text ?? value}
        data-draft={draft ? '' : undefined}
        aria-invalid={draft?.problem ? true : undefined}
        aria-describedby={draft?.problem ? messageId : undefined}
        onFocus={(event) => input.inputMode && event.target.select()}
        onChange={(event) => setDraft({ text: event.target.value, over: value })}
        onBlur={commit}
        onKeyDown={({ key }) => {
          if (key === 'Enter') commit();
          if (key === 'Escape') setDraft(null);
        }}
      />
      {draft?.problem && (
        <small id={messageId} role="alert">
          {describeProblem(draft.problem)}
        </small>
      )}
    </span>
  );
}
