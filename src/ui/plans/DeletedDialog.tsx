import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoment } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { library, useLibrary } from '../app-state.ts';
import { closeDialog, Dialog } from '../overlays/dialog.tsx';
import { planLabels } from '../wording/names.ts';

export default function DeletedDialog(): ReactNode {
  const deleted = useLibrary((state) => state.deleted);
  const labels = planLabels(deleted.map(({ entry }) => entry));
  const restore = (planId: string): void => {
    closeDialog();
    library.restore(planId);
  };
  const discard = (planId: string, name: string): void => {
    if (confirm(t('trash.discardSure', { name }))) library.discardDeleted(planId);
  };
  return (
    <Dialog title={t('trash')}>
      <p className="muted">{t(deleted.length > 0 ? 'trash.hint' : 'trash.empty')}</p>
      <ul className="deleted-plans">
        {deleted.toReversed().map(({ entry: { id, plan }, at }) => (
          <li key={id}>
            <span>
              <strong>{labels.get(id)!}</strong>
              <small className="muted">
                {t('trash.detail', { count: plan.quests.length, when: formatMoment(at) })}
              </small>
            </span>
            <button
              type="button"
              aria-label={t('plan.restore', { name: labels.get(id)! })}
              onClick={() => restore(id)}
            >
              {t('trash.restore')}
            </button>
            <button
              type="button"
              className="icon"
              aria-label={t('trash.discard', { name: labels.get(id)! })}
              title={t('trash.discard', { name: labels.get(id)! })}
              onClick={() => discard(id, labels.get(id)!)}
            >
              <Trash2 />
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
