import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { type Problem, problemOf, snippet } from '../../io/problem.ts';

const SHOWN_MS = 7000;
const MOST_SHOWN = 4;

export interface Action {
  label: string;
  run: () => void;
}

interface Notice {
  id: symbol;
  text: string;
  /** An error stays until it is closed. */
  isError?: boolean;
  actions?: Action[];
}

export const useNotices = create<readonly Notice[]>(() => []);

function dismiss({ id }: Notice): void {
  useNotices.setState((all) => all.filter((each) => each.id !== id), true);
}

/** The notice that offers the action stays, without its button. */
export function dropAction(action: Action): void {
  useNotices.setState(
    (all) =>
      all.map((each) =>
        each.actions?.includes(action)
          ? { ...each, actions: each.actions.filter((other) => other !== action) }
          : each,
      ),
    true,
  );
}

/** It replaces the notice before it, but never an error. Gives the way to withdraw it. */
export function notify(text: string, options: Omit<Notice, 'id' | 'text'> = {}): () => void {
  const notice = { id: Symbol(), text, ...options };
  useNotices.setState(
    (all) => [...all.filter((each) => each.isError && each.text !== text).slice(1 - MOST_SHOWN), notice],
    true,
  );
  if (!notice.isError) setTimeout(() => dismiss(notice), notice.actions ? 2 * SHOWN_MS : SHOWN_MS);
  return () => dismiss(notice);
}

/** For a refusal that no field or dialog shows. */
export function notifyRefusal(error: unknown): void {
  notify(describeProblem(problemOf(error)), { isError: true });
}

/** For a text whose cell is no longer there to hold it. */
export function notifyUnsaved(text: string, problem: Problem): void {
  notify(t('unsaved', { text: snippet(text), cause: describeProblem(problem) }), { isError: true });
}

/** `children` are warnings that stand for as long as they are true. */
export function Notices({ children }: { children: ReactNode }): ReactNode {
  return (
    <aside className="notices" aria-live="polite" aria-label={t('notices')}>
      {children}
      {useNotices().map((notice) => (
        <div
          key={notice.text}
          className={notice.isError ? 'notice error' : notice.actions?.[1] ? 'notice wide' : 'notice'}
          role={notice.isError ? 'alert' : undefined}
        >
          <span>{notice.text}</span>
          {notice.actions?.map(({ label, run }) => (
            <button
              key={label}
              type="button"
              onClick={() => {
                dismiss(notice);
                run();
              }}
            >
              {label}
            </button>
          ))}
          <button type="button" className="icon" aria-label={t('close')} onClick={() => dismiss(notice)}>
            <X />
          </button>
        </div>
      ))}
    </aside>
  );
}
