import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../i18n/words.ts';

const SHOWN_MS = 7000;

interface Notice {
  text: string;
  /** An error stays until it is closed. */
  isError?: boolean;
  action?: { label: string; run: () => void };
}

const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

function dismiss(notice: Notice): void {
  if (useNotice.getState().notice === notice) useNotice.setState({ notice: null });
}

/** It replaces the notice before it. Gives the way to withdraw it. */
export function notify(text: string, options: Omit<Notice, 'text'> = {}): () => void {
  const notice = { text, ...options };
  useNotice.setState({ notice });
  if (!notice.isError) setTimeout(() => dismiss(notice), notice.action ? 2 * SHOWN_MS : SHOWN_MS);
  return () => dismiss(notice);
}

export function Notices(): ReactNode {
  const { notice } = useNotice();
  return (
    <div className="notices" aria-live="polite">
      {notice && (
        <div
          key={notice.text}
          className={notice.isError ? 'notice error' : 'notice'}
          role={notice.isError ? 'alert' : undefined}
        >
          <span>{notice.text}</span>
          {notice.action && (
            <button
              type="button"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <button type="button" className="icon" aria-label={t('close')} onClick={() => dismiss(notice)}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
