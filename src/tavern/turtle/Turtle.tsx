import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { download } from '../../ui/files/browser-files.ts';
import { useKeys } from '../controls.tsx';
import { t } from '../words.ts';
import { type Point, trailOf, turned, type Turtle as Walker, turtleOf } from './rules.ts';

const SIZE = innerWidth < innerHeight ? { width: 900, height: 1100 } : { width: 1600, height: 960 };
const INKS = ['#2a53c2', '#c2372a', '#1c8a4c', '#b86e00', '#8442c4', '#0c8796'];

function wipe(canvas: HTMLCanvasElement | null): void {
  const context = canvas?.getContext('2d');
  if (context) Object.assign(context, { fillStyle: '#fffdf7' }).fillRect(0, 0, SIZE.width, SIZE.height);
}

function draw(canvas: HTMLCanvasElement | null, trail: readonly Point[], turtle: number): void {
  const context = canvas?.getContext('2d');
  if (!context) return;
  Object.assign(context, {
    strokeStyle: INKS[turtle % INKS.length],
    lineWidth: 4,
    lineCap: 'round',
    lineJoin: 'round',
  }).beginPath();
  for (const { x, y } of trail) context.lineTo(x, y);
  context.stroke();
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const box = currentTarget.getBoundingClientRect();
  return {
    x: ((clientX - box.left) * SIZE.width) / box.width,
    y: ((clientY - box.top) * SIZE.height) / box.height,
  };
}

export function Turtle(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const strokes = useRef(new Map<number, [Point, ...Point[]]>());
  const [turtles, setTurtles] = useState<Walker[]>([]);
  const [angleText, setAngleText] = useState('30');
  const angle = Number(angleText.replace(',', '.'));
  const isAngle = angleText.trim() !== '' && angle > 0 && angle <= 360;
  useEffect(() => wipe(canvas.current), []);

  const turn = (): void => {
    if (!isAngle) return;
    const next = turtles.map((turtle) => turned(turtle, angle));
    next.forEach((turtle, index) => draw(canvas.current, trailOf(turtle), index));
    setTurtles(next);
  };
  const clear = (): void => wipe(canvas.current);
  const takeKey = (key: string): boolean => {
    const action = { Enter: turn, ' ': clear }[key];
    action?.();
    return action !== undefined;
  };
  useKeys(
    (key, target) =>
      !(target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement) && takeKey(key),
  );

  const onPointerDown = (event: PointerEvent<HTMLCanvasElement>): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    strokes.current.set(event.pointerId, [pointOf(event)]);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const stroke = strokes.current.get(event.pointerId);
    stroke?.push(pointOf(event));
    if (stroke) draw(canvas.current, stroke.slice(-2), turtles.length);
  };
  const onPointerEnd = ({ pointerId }: PointerEvent): void => {
    const stroke = strokes.current.get(pointerId);
    strokes.current.delete(pointerId);
    if (stroke && stroke.length > 1) setTurtles((before) => [...before, turtleOf(stroke)]);
  };
  const startOver = (): void => {
    clear();
    setTurtles([]);
  };
  const save = (): void =>
    canvas.current?.toBlob((png) => png && download(new File([png], 'turtle.png', { type: png.type })));

  return (
    <>
      {/* A clicked button leaves the focus where it was, so that Enter and Space keep their meaning. */}
      <div
        className="row"
        onMouseDown={(event) => event.target instanceof HTMLButtonElement && event.preventDefault()}
      >
        <button type="button" className="primary" disabled={turtles.length === 0 || !isAngle} onClick={turn}>
          {t('turtle.turn')}
        </button>
        <label>
          {t('turtle.angle')}{' '}
          <input
            size={3}
            inputMode="decimal"
            aria-invalid={!isAngle}
            value={angleText}
            onChange={({ target }) => setAngleText(target.value)}
            // An angle has no spaces, so both keys keep their meaning here.
            onKeyDown={(event) => takeKey(event.key) && event.preventDefault()}
          />{' '}
          °
        </label>
        <button type="button" onClick={clear}>
          {t('turtle.clear')}
        </button>
        <button type="button" onClick={startOver}>
          {t('startOver')}
        </button>
        <button type="button" onClick={save}>
          {t('turtle.save')}
        </button>
      </div>
      {!isAngle && <p role="alert">{t('turtle.badAngle')}</p>}
      <p role="status" className="muted">
        {turtles.length === 0 ? t('turtle.hint') : t('turtle.count', { count: turtles.length })}
      </p>
      <canvas
        ref={canvas}
        {...SIZE}
        role="img"
        aria-label={t('turtle')}
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerEnd}
        onPointerCancel={onPointerEnd}
      />
    </>
  );
}
