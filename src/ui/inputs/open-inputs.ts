// Text that is still being typed. A look at another tab leaves it open; it is saved when its input or the page goes.
import { useEffectEvent, useLayoutEffect } from 'react';
import { type HeldText, holdTexts, isAt, useHeldTexts } from './held-texts.ts';

const STORAGE_KEY = 'quest-planner:typed';

export type Unfinished = Omit<HeldText, 'problem' | 'serial'> & { table: string };

interface OpenInput {
  /** Null while nothing is typed. */
  unfinished(this: void): Unfinished | null;
  save(this: void): void;
}

const open = new Set<OpenInput>();

export function useOpenInput(input: OpenInput): void {
  const read = useEffectEvent(() => input);
  useLayoutEffect(() => {
    const own: OpenInput = { unfinished: () => read().unfinished(), save: () => read().save() };
    open.add(own);
    return () => {
      open.delete(own);
      // Saving draws the page again, which cannot begin while React is removing this input.
      queueMicrotask(read().save);
    };
  }, []);
}

/** A phone may end a hidden page without a word, so the texts wait in the tab's own storage. */
function putAside(): void {
  const texts = { ...useHeldTexts.getState() };
  for (const { table, ...typed } of [...open].flatMap(({ unfinished }) => unfinished() ?? [])) {
    const others = texts[table]?.filter((held) => !isAt(held, typed)) ?? [];
    texts[table] = [...others, { ...typed, serial: 0, problem: { code: 'unconfirmed', details: {} } }];
  }
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(texts));
  } catch {
    // The texts are still in the page.
  }
}

function takeBack(): Record<string, HeldText[]> {
  try {
    const stored = sessionStorage.getItem(STORAGE_KEY);
    sessionStorage.removeItem(STORAGE_KEY);
    return JSON.parse(stored ?? '{}') as Record<string, HeldText[]>;
  } catch {
    return {};
  }
}

export function saveOpenInputs(): void {
  for (const { save } of open) save();
}

export function keepTypedTexts(): void {
  // The undo steps did not outlive the page.
  for (const [table, texts] of Object.entries(takeBack()))
    holdTexts(
      table,
      texts.map((text) => ({ ...text, serial: 0 })),
    );
  document.addEventListener('visibilitychange', () => (document.hidden ? putAside() : takeBack()));
  addEventListener('pagehide', () => {
    saveOpenInputs();
    putAside();
  });
}

/** A window that loses the focus blurs its input too, but the player has not left that input. */
export function isWindowBlur({ target }: { target: EventTarget }): boolean {
  return document.activeElement === target;
}
