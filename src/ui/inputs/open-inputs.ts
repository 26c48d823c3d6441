// Text that is still being typed. A look at another tab leaves it open; it is saved when its input or the page goes.
import { currentDraft, saveDraft } from './draft.ts';
import { type HeldText, holdTexts, isAt, useHeldTexts } from './held-texts.ts';

const STORAGE_KEY = 'quest-planner:typed';

/** A phone may end a hidden page without a word, so the texts wait in the tab's own storage. */
function putAside(): void {
  const texts = { ...useHeldTexts.getState() };
  const draft = currentDraft();
  if (draft?.by) {
    const { table, rowId, columnId, over, blocks } = draft.cell;
    const others = texts[table]?.filter((held) => !isAt(held, draft.cell)) ?? [];
    const problem = { code: 'unconfirmed', details: {} } as const;
    texts[table] = [...others, { rowId, columnId, over, blocks, text: draft.text, problem }];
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

export function keepTypedTexts(): void {
  for (const [table, texts] of Object.entries(takeBack())) holdTexts(table, texts);
  document.addEventListener('visibilitychange', () => (document.hidden ? putAside() : takeBack()));
  addEventListener('pagehide', () => {
    saveDraft();
    putAside();
  });
}

/** A window that loses the focus blurs its input too, but the player has not left that input. */
export function isWindowBlur({ target }: { target: EventTarget }): boolean {
  return document.activeElement === target;
}
