// One press is one action. An action may slide another control under the pointer or the focus, and the
// second half of a double click, or a key that is still held, must not work that control too.

/** What has the focus. `cell` is a grid's cell that is not being edited, and `lines` is a text area. */
export type KeyTarget = 'cell' | 'text' | 'lines' | 'control' | 'page';

type Key = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey'>;

/** Whether a held key may act again. `first` had the focus when the key went down. */
export function mayRepeat({ key, ctrlKey, metaKey }: Key, first: KeyTarget, now: KeyTarget): boolean {
  const isCommand = ctrlKey || metaKey;
  if (key === 'Escape') return false;
  if (key === 'Enter') return now === first && (now === 'cell' || now === 'lines');
  if (key === ' ' || (key === 'Delete' && isCommand))
    return now === first && now !== 'cell' && now !== 'control';
  // A letter that has not begun an edit has ticked the cell.
  return now !== 'cell' || isCommand || key.length > 1;
}

const CONTROLS = 'button, a, label, summary, [role=gridcell], [role=menuitem], [role=option]';

function keyTargetOf(element: Element): KeyTarget {
  if (element.matches('textarea')) return 'lines';
  if (element.matches('.cell-input:not(.cell-editor)')) return 'cell';
  if (element.matches('input:not([type=checkbox], [type=radio])')) return 'text';
  return element.closest(`input, ${CONTROLS}`) ? 'control' : 'page';
}

type Tap = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY'>;

const DOUBLE_TAP = { ms: 350, pixels: 24 };

/** Browsers count a mouse's clicks, but do not agree on a finger's. */
export function isDoubleTap(before: Tap, tap: Tap): boolean {
  return (
    tap.timeStamp - before.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) < DOUBLE_TAP.pixels
  );
}

interface Pressed {
  control: Element;
  /** A control that stays in the page while it comes to stand for another row names that row in `data-subject`. */
  subject: string | undefined;
}

function pressedAt(element: Element): Pressed {
  return {
    control: element.closest(CONTROLS) ?? element,
    subject: element.closest<HTMLElement>('[data-subject]')?.dataset.subject,
  };
}

/** Hears an event before any control does, and drops the event if `isStray` says so. */
function drop<Type extends keyof WindowEventMap>(
  type: Type,
  isStray: (event: WindowEventMap[Type], target: Element) => boolean,
): void {
  const listener = (event: WindowEventMap[Type]): void => {
    if (!(event.target instanceof Element) || !isStray(event, event.target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener(type, listener, true);
}

function dropHeldKeys(): void {
  let first: KeyTarget = 'page';
  drop('keydown', (event, target) => {
    if (!event.repeat) first = keyTargetOf(target);
    return event.repeat && !mayRepeat(event, first, keyTargetOf(target));
  });
}

function dropSecondClicks(): void {
  let isTouch = false;
  let last: Tap | undefined;
  let lastScroll = 0;
  let first: Pressed | undefined;
  let isSecond = false;
  // A click with no count comes from a key or from code, and one on a text field only moves the focus.
  const isStray = ({ detail }: MouseEvent, target: Element): boolean => {
    const { control, subject } = pressedAt(target);
    if (keyTargetOf(target) === 'text') return false;
    return isSecond && detail > 0 && (control !== first?.control || subject !== first.subject);
  };
  addEventListener('pointerdown', ({ pointerType }) => void (isTouch = pointerType === 'touch'), true);
  drop('mousedown', (event, target) => {
    // Where the page has only scrolled, nothing has taken the first control's place.
    const hasScrolled = first?.control.isConnected && scrollY !== lastScroll;
    isSecond = isTouch ? last !== undefined && isDoubleTap(last, event) && !hasScrolled : event.detail > 1;
    [last, lastScroll] = [event, scrollY];
    if (!isSecond) first = pressedAt(target);
    return isStray(event, target);
  });
  drop('click', isStray);
  drop('dblclick', isStray);
}

const SHIELD_MS = 1000;

/** When a press has removed its own control, that spot takes no press for a second, or until the mouse leaves it. */
function shieldReplacedControls(): void {
  const shieldAt = ({ clientX, clientY }: Tap): void => {
    const shield = Object.assign(document.createElement('div'), { className: 'press-shield' });
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    shield.onmousedown = (event) => event.preventDefault();
    shield.onpointerleave = ({ pointerType }) => pointerType === 'mouse' && shield.remove();
    ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(shield);
    setTimeout(() => shield.remove(), SHIELD_MS);
  };
  const onClick = (event: MouseEvent): void => {
    const button = event.detail > 0 && event.target instanceof Element && event.target.closest('button');
    if (button) requestAnimationFrame(() => button.isConnected || shieldAt(event));
  };
  addEventListener('click', onClick, true);
}

export function keepPressesSingle(): void {
  shieldReplacedControls();
  dropHeldKeys();
  dropSecondClicks();
}
