import type { ReactNode, SyntheticEvent } from 'react';
import { LIMITS } from '../../io/limits.ts';
import { t } from '../../i18n/words.ts';
import { setOptional } from '../../state/edits/rows.ts';
import { current, edit } from '../app-state.ts';
import { closeDialog, Dialog } from '../common/dialog.tsx';

function save(event: SyntheticEvent<HTMLFormElement>): void {
  event.preventDefault();
  const [name = '', note] = Array.from(event.currentTarget.querySelectorAll('input'), ({ value }) =>
    value.trim(),
  );
  edit((plan) => {
    plan.name = name;
    setOptional(plan, 'note', note);
  });
  closeDialog();
}

export default function RenameDialog(): ReactNode {
  const { plan } = current();
  return (
    <Dialog title={t('plan.rename')}>
      <form onSubmit={save}>
        {(['name', 'note'] as const).map((key) => (
          <label key={key} className="stacked">
            {t(`column.${key}`)}
            <input
              data-first
              maxLength={LIMITS.text}
              defaultValue={plan[key]}
              onFocus={({ target }) => target.select()}
            />
          </label>
        ))}
        <footer>
          <button type="submit" className="primary">
            {t('save')}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
