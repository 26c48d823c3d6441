import type { ReactNode } from 'react';
import { findRow } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { keepableVariants } from '../../../state/evening-request.ts';
import { useDeferred } from '../../app-state.ts';
import { ChanceField } from '../../inputs/ChanceField.tsx';
import { nameOf, variantName } from '../../wording/names.ts';
import { searchEvening, useEvening } from './evening-state.ts';

export function EveningForm(): ReactNode {
  const { plan } = useDeferred();
  const { chance, kept } = useEvening();
  const keepable = keepableVariants(plan);
  const setKept = (quest: string, isKept: boolean): void =>
    searchEvening({ kept: isKept ? [...kept, quest] : kept.filter((id) => id !== quest) });
  return (
    <div className="evening-form">
      <ChanceField initial={chance} onChange={(typed) => searchEvening({ chance: typed })} />
      {keepable.length > 0 && (
        <div role="group" className="evening-keep" aria-label={t('evening.keep')}>
          <span className="muted">{t('evening.keep')}:</span>
          {keepable.map((variant) => (
            <label key={variant.id} title={variantName(plan, variant)}>
              <input
                type="checkbox"
                checked={kept.includes(variant.quest)}
                onChange={({ target }) => setKept(variant.quest, target.checked)}
              />{' '}
              {nameOf(findRow(plan.quests, variant.quest))}
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
