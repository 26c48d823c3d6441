import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { Range } from '../../io/limits.ts';
import { problemOf } from '../../io/problem.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { focusWithoutCaret } from './Field.tsx';
import { typedFigure } from './figures.ts';
import { isWindowBlur } from './open-inputs.ts';

/** What is typed in each field of a form, by the field's key. A field that is untouched has no entry. */
export type Texts = ReadonlyMap<string, string>;

export function useTexts(): [typed: Texts, onType: (key: string, text: string) => void] {
  const [typed, setTyped] = useState<Texts>(new Map());
  return [typed, (key, text) => setTyped((before) => new Map(before).set(key, text))];
}

export interface FormFigure {
  key: string;
  text: string;
  /** Null when it is empty or refused. */
  value: number | null;
  error?: string;
}

export function figureIn(key: string, text: string, range: Range): FormFigure {
  try {
    return { key, text, value: typedFigure(text, range) };
  } catch (error) {
    return { key, text, value: null, error: describeProblem(problemOf(error)) };
  }
}

interface Props {
  figure: FormFigure;
  label: string;
  isSigned?: boolean;
  /** Enter keeps to the figures of this name, and leads from the last of them to the form's button. */
  chain?: string;
  onType: (key: string, text: string) => void;
}

/** As in a table, Enter goes on to the next figure. Only in the last one does it save the form. */
function moveOn(event: KeyboardEvent<HTMLInputElement>): void {
  const { form, dataset } = event.currentTarget;
  const figures = [...(form?.querySelectorAll<HTMLElement>('input.figure') ?? [])].filter(
    (each) => each.dataset.chain === dataset.chain,
  );
  const next =
    figures[figures.indexOf(event.currentTarget) + 1] ??
    (dataset.chain && form?.querySelector<HTMLElement>('[type=submit]'));
  if (event.key !== 'Enter' || !next) return;
  event.preventDefault();
  next.focus();
}

export function FigureInput({
  figure: { key, text, error },
  label,
  isSigned,
  chain,
  onType,
}: Props): ReactNode {
  // Coming back from the game's tab must not select what is half typed.
  const isRevisit = useRef(false);
  return (
    <input
      className="figure"
      inputMode={isSigned ? 'text' : 'decimal'}
      autoComplete="off"
      aria-label={label}
      aria-invalid={error ? true : undefined}
      data-first
      data-chain={chain}
      value={text}
      onKeyDown={moveOn}
      onMouseDown={focusWithoutCaret}
      onFocus={({ target }) => !isRevisit.current && target.select()}
      onBlur={(event) => void (isRevisit.current = isWindowBlur(event))}
      onChange={({ target }) => onType(key, target.value)}
    />
  );
}
