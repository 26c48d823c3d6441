// A guild mate's monsters and spells, on their way into one of the player's plans.
import { type ReactNode, useMemo, useState } from 'react';
import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { differencesOf } from '../../io/tables/import/differences.ts';
import { questionsOf } from '../../io/tables/import/findings-text.ts';
import { mergeFigures } from '../../merge/figures.ts';
import { replacePlan } from '../../state/edits/plan.ts';
import type { Entry } from '../../state/entry.ts';
import { newId } from '../../state/ids.ts';
import { library, usePlan } from '../app-state.ts';
import { editOrThrow } from '../editing.ts';
import { notify } from '../messages/notices.tsx';
import { Dialog, useSaving } from '../overlays/dialog.tsx';
import { planLabels } from '../wording/names.ts';
import { MergePreview } from './MergePreview.tsx';

/** `targets` are the player's plans, the likeliest first. */
export function FiguresDialog({ sent, targets }: { sent: Plan; targets: readonly Entry[] }): ReactNode {
  const { save, refusal } = useSaving();
  const [planId, setPlanId] = useState(targets[0]!.id);
  const [answers, setAnswers] = useState({});
  const own = usePlan(planId);
  const merged = useMemo(() => own && mergeFigures(own, sent, newId, { answers }), [own, sent, answers]);
  const labels = planLabels(library.store.getState().entries);
  const commit = (): void => {
    const isNew = differencesOf(own!, merged!.plan).length > 0;
    if (library.store.getState().view.planId !== planId) library.show({ planId });
    if (isNew) editOrThrow(planId, replacePlan(merged!.plan, own), t('merge.figures.done'));
    else notify(t('import.unchanged'));
  };
  return (
    <Dialog title={t('share.figures')} className="wide">
      <label>
        {t('merge.into')}{' '}
        <select value={planId} onChange={({ target }) => setPlanId(target.value)}>
          {targets.map(({ id }) => (
            <option key={id} value={id}>
              {labels.get(id)}
            </option>
          ))}
        </select>
      </label>
      <p className="muted">{t('merge.figures.hint')}</p>
      {own && merged && (
        <MergePreview
          before={own}
          after={merged.plan}
          questions={questionsOf(merged)}
          onAnswer={(given) => setAnswers({ ...answers, ...given })}
        />
      )}
      {refusal}
      <footer>
        <button type="button" className="primary" data-first disabled={!merged} onClick={() => save(commit)}>
          {t('merge')}
        </button>
      </footer>
    </Dialog>
  );
}
