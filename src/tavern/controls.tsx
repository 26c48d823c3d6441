import { type MouseEvent, type ReactNode, useEffect, useEffectEvent } from 'react';
import { type Direction, DIRECTIONS, type Extent, positionOf } from './tiles.ts';
import { t } from './words.ts';

const TURNS = { up: 0, right: 90, down: 180, left: 270 };

/** `onKey` says whether it took the key. Keys typed into a field are left alone. */
export function useKeys(onKey: (key: string, target: EventTarget | null) => boolean): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const isForOthers =
      event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement;
    if (!isForOthers && onKey(event.key, event.target)) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handle(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

/** The way from the walker's tile to a click on the board. */
export function directionOfClick(click: MouseEvent, walker: number, board: Extent): Direction {
  const box = click.currentTarget.getBoundingClientRect();
  const { column, row } = positionOf(walker, board);
  const across = click.clientX - box.left - ((column + 0.5) / board.width) * box.width;
  const down = click.clientY - box.top - ((row + 0.5) / board.height) * box.height;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

/** Buttons for mouse and finger. While they show, the arrow keys work too. */
export function DirectionPad({ onMove }: { onMove: (direction: Direction) => void }): ReactNode {
  useKeys((key) => {
    const direction = DIRECTIONS.find((each) => key.toLowerCase() === `arrow${each}`);
    if (direction) onMove(direction);
    return direction !== undefined;
  });
  return (
    <div className="pad">
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          type="button"
          style={{ gridArea: direction }}
          aria-label={t(direction)}
          onClick={() => onMove(direction)}
        >
          <svg viewBox="0 0 20 20" style={{ rotate: `${TURNS[direction]}deg` }} aria-hidden>
            <path d="M10 4l7 11H3z" fill="currentColor" />
          </svg>
        </button>
      ))}
    </div>
  );
}

interface ChoiceProps<T> {
  legend: string;
  className?: string;
  options: readonly T[];
  value: T;
  onChange: (value: T) => void;
  children: (option: T) => ReactNode;
}

export function Choice<T>({
  legend,
  className = '',
  options,
  value,
  onChange,
  children,
}: ChoiceProps<T>): ReactNode {
  return (
    <fieldset className={`choice ${className}`}>
      <legend>{legend}</legend>
      {options.map((option, index) => (
        <button key={index} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {children(option)}
        </button>
      ))}
    </fieldset>
  );
}
