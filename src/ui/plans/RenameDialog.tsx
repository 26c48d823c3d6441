import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { t } from '../../i18n/all-words.ts';
import { LIMITS } from '../../io/limits.ts';
import { describePlan } from '../../state/edits/plan.ts';
import { usePlan } from '../app-state.ts';
import { Dialog, useSaving } from '../overlays/dialog.tsx';
import { editOrThrow } from '../editing.ts';

/** Only what was typed is saved, so the other field keeps what another tab has made of it. */
export default function RenameDialog({ planId }: { planId: string }): ReactNode {
  const plan = usePlan(planId);
  const [typed, setTyped] = useState<{ name?: string; note?: string }>({});
  const { save, refusal } = useSaving();
  const onSubmit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const fields = {
      ...(typed.name !== undefined && { name: typed.name.trim() }),
      ...(typed.note !== undefined && { note: typed.note.trim() || undefined }),
    };
    save(() => editOrThrow(planId, describePlan(fields)));
  };
  return (
    <Dialog title={t('plan.rename')} isFilled={Object.keys(typed).length > 0}>
      <form onSubmit={onSubmit}>
        {(['name', 'note'] as const).map((key) => (
          <label key={key} className="stacked">
            {t(`column.${key}`)}
            <input
              data-first
              maxLength={LIMITS.text}
              value={typed[key] ?? plan?.[key] ?? ''}
              onFocus={({ target }) => typed[key] === undefined && target.select()}
              onChange={({ target }) => setTyped({ ...typed, [key]: target.value })}
            />
          </label>
        ))}
        {refusal}
        <footer>
          <button type="submit" className="primary">
            {t('save')}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
