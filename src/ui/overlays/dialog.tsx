import { X } from 'lucide-react';
import {
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { create } from 'zustand';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { type Problem, problemOf } from '../../io/problem.ts';
import { closeOnBack } from '../navigation/address.ts';

const useDialog = create<{ content: ReactNode; isFilled: boolean }>(() => ({
  content: null,
  isFilled: false,
}));

/** Whether the open dialog holds something that the player entered. */
export function isDialogFilled(): boolean {
  return useDialog.getState().isFilled;
}

export function openDialog(content: ReactNode): void {
  if (!isDialogFilled() || confirm(t('dialog.discard'))) useDialog.setState({ content });
}

export function closeDialog(): void {
  useDialog.setState({ content: null });
}

export function DialogHost(): ReactNode {
  return useDialog((state) => state.content);
}

interface Saving {
  /** If the work is refused, what was typed stays, beside the cause. Says whether it went through. */
  attempt(this: void, work: () => unknown): boolean;
  /** As `attempt`, and closes the dialog if the work went through. */
  save(this: void, work: () => unknown): void;
  refusal: ReactNode;
}

export function useSaving(): Saving {
  const [problem, setProblem] = useState<Problem | null>(null);
  const attempt = (work: () => unknown): boolean => {
    try {
      work();
      setProblem(null);
      return true;
    } catch (error) {
      setProblem(problemOf(error));
      return false;
    }
  };
  return {
    attempt,
    save(work) {
      if (attempt(work)) closeDialog();
    },
    refusal: problem && (
      <p className="message error" role="alert">
        {describeProblem(problem)}
      </p>
    ),
  };
}

interface Props {
  title: string;
  className?: 'wide' | 'table-import' | 'picker' | 'row-form';
  /** For a dialog that its owner draws, rather than `openDialog`. */
  onClose?: () => void;
  /** The dialog holds input, so the player is asked before Escape, × or Back closes it, or the page is left. */
  isFilled?: boolean;
  children: ReactNode;
}

export function Dialog({
  title,
  className,
  onClose = closeDialog,
  isFilled = false,
  children,
}: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    // A row's form may open inside another dialog, whose state it must leave alone.
    if (!isFilled) return undefined;
    useDialog.setState({ isFilled });
    return () => useDialog.setState({ isFilled: false });
  }, [isFilled]);
  const mayClose = (): boolean => !isFilled || confirm(t('dialog.discard'));
  const onBack = useEffectEvent(() => mayClose() && onClose());
  useLayoutEffect(() => closeOnBack(() => onBack()), []);
  const onCancel = (event: SyntheticEvent): void => {
    if (event.target !== event.currentTarget) return;
    if (mayClose()) onClose();
    else event.preventDefault();
  };
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>('[data-first]')?.focus();
    // Closing it, rather than only removing it, gives the focus back.
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-labelledby={titleId}
      onCancel={onCancel}
      // A browser lets a page refuse only one cancel in a row.
      onClose={({ target, currentTarget }) =>
        target === currentTarget && currentTarget.isConnected && currentTarget.showModal()
      }
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <button
          type="button"
          className="icon"
          aria-label={t('close')}
          onClick={() => mayClose() && onClose()}
        >
          <X />
        </button>
      </header>
      {children}
    </dialog>
  );
}
