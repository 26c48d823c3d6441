import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';
import { t } from '../../i18n/words.ts';
import { WhenLoaded } from './lazy-parts.tsx';

const useDialog = create<{ content: ReactNode }>(() => ({ content: null }));

export function openDialog(content: ReactNode): void {
  useDialog.setState({ content });
}

export function closeDialog(): void {
  openDialog(null);
}

export function DialogHost(): ReactNode {
  return <WhenLoaded>{useDialog((state) => state.content)}</WhenLoaded>;
}

export function Dialog({
  title,
  isWide,
  children,
}: {
  title: string;
  isWide?: boolean;
  children: ReactNode;
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>('[data-first]')?.focus();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element.close();
  }, []);
  return (
    <dialog ref={dialog} className={isWide ? 'wide' : ''} aria-labelledby={titleId} onCancel={closeDialog}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="icon" aria-label={t('close')} onClick={closeDialog}>
          <X />
        </button>
      </header>
      {children}
    </dialog>
  );
}
