import { Check } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import type { Suggestion } from './types.ts';

const LIST_HEIGHT = 260;

interface Props {
  id: string;
  label: string;
  input: RefObject<HTMLInputElement | null>;
  suggestions: readonly Suggestion[];
  highlighted: number;
  /** Shown under the list. */
  hint?: string;
  /** Null where the cell is free text, and nothing is ticked. */
  isTicked: ((suggestion: Suggestion) => boolean) | null;
  onPick: (suggestion: Suggestion) => void;
}

/** Under its input, or above it where there is no room below. */
function place(list: HTMLElement, input: HTMLElement): void {
  const box = input.getBoundingClientRect();
  const below = (visualViewport?.height ?? innerHeight) - box.bottom;
  const isAbove = below < LIST_HEIGHT && box.top > below;
  Object.assign(list.style, {
    maxHeight: `${Math.min(LIST_HEIGHT, (isAbove ? box.top : below) - 8)}px`,
    top: isAbove ? 'auto' : `${box.bottom + 2}px`,
    bottom: isAbove ? `${innerHeight - box.top + 2}px` : 'auto',
    left: `${Math.max(4, Math.min(box.left, innerWidth - list.offsetWidth - 4))}px`,
  });
}

/** It is drawn outside the table, which would cut it off. */
export default function SuggestionList({
  id,
  label,
  input,
  suggestions,
  highlighted,
  hint,
  isTicked,
  onPick,
}: Props): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      if (list.current && input.current) place(list.current, input.current);
    };
    follow();
    addEventListener('scroll', follow, true);
    return () => removeEventListener('scroll', follow, true);
  });
  useEffect(() => {
    list.current?.children[highlighted]?.scrollIntoView({ block: 'nearest' });
  }, [highlighted]);

  return createPortal(
    <div
      ref={list}
      id={id}
      className="suggestions"
      role="listbox"
      aria-label={label}
      data-hint={hint}
      onMouseDown={(event) => event.preventDefault()}
    >
      {suggestions.map((suggestion, index) => (
        <div
          key={suggestion.text}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === highlighted}
          onClick={(event) => {
            event.stopPropagation();
            onPick(suggestion);
          }}
        >
          {isTicked && <Check className={isTicked(suggestion) ? '' : 'unseen'} />}
          <span>{suggestion.text}</span>
          {suggestion.detail && <small>{suggestion.detail}</small>}
        </div>
      ))}
    </div>,
    document.querySelector('main')!,
  );
}
