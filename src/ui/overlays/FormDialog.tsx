import type { ReactNode, SyntheticEvent } from 'react';
import { t } from '../../i18n/all-words.ts';
import { closeDialog, Dialog, useSaving } from './dialog.tsx';

interface Props {
  title: string;
  isFilled: boolean;
  /** Why the form cannot be saved as it is. */
  error?: string | null;
  /** What is said in place of an error. */
  hint?: string;
  /** Throws InputError to refuse. What was typed then stays, beside the cause. */
  onSave: () => unknown;
  children: ReactNode;
}

export function FormDialog({ title, isFilled, error, hint, onSave, children }: Props): ReactNode {
  const { save, refusal } = useSaving();
  const onSubmit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (!error) save(onSave);
  };
  return (
    <Dialog title={title} isFilled={isFilled}>
      <form onSubmit={onSubmit}>
        {children}
        <p role="status" className={error ? 'message error' : 'muted'}>
          {error ?? hint}
        </p>
        {refusal}
        <footer>
          <button type="button" onClick={closeDialog}>
            {t('cancel')}
          </button>
          <button type="submit" className="primary" disabled={Boolean(error)}>
            {t('save')}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
