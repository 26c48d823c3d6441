import type { ReactNode } from 'react';
import { RANGES } from '../../../io/limits.ts';
import type { Notation } from '../../../io/numbers.ts';
import { fail } from '../../../io/problem.ts';
import { t } from '../../../i18n/words.ts';
import { spellsLeftFor } from '../../../state/stock.ts';
import { useSettled } from '../../app-state.ts';
import { Field } from '../../common/Field.tsx';
import { figureText, typedNumber } from '../../common/figures.ts';
import { nameOf } from '../../common/names.ts';
import { searchCheapest, usePanel, type Wish } from './panel.ts';

const WISHES: readonly Wish[] = ['free', 'insisted', 'heldBack'];

function typedChance(text: string, notation: Notation): number {
  return typedNumber(text, RANGES.percent, notation) || fail('zero-chance');
}

/** Each change asks again at once. */
export function CheapestForm(): ReactNode {
  const { plan, variant } = useSettled();
  const { chance, underEveryReading, topsUp, wishes } = usePanel();
  const spells = variant ? spellsLeftFor(plan, variant.quest) : [];
  const wished = spells.filter(({ id }) => (wishes.get(id) ?? 'free') !== 'free').length;
  const wish = (id: string, value: string): void =>
    searchCheapest({ wishes: new Map(wishes).set(id, WISHES.find((each) => each === value) ?? 'free') });
  return (
    <>
      <div className="row">
        <label>
          {t('cheapest.chance')}{' '}
          <Field
            table="search"
            field="chance"
            className="figure"
            inputMode="decimal"
            value={figureText(chance)}
            onCommit={(text, notation) => searchCheapest({ chance: typedChance(text, notation) })}
          />{' '}
          %
        </label>
        <label title={t('cheapest.readings.hint')}>
          <input
            type="checkbox"
            checked={underEveryReading}
            onChange={({ target }) => searchCheapest({ underEveryReading: target.checked })}
          />{' '}
          {t('cheapest.readings')}
        </label>
        {Boolean(variant?.alreadyCast) && (
          <label>
            <input
              type="checkbox"
              checked={topsUp}
              onChange={({ target }) => searchCheapest({ topsUp: target.checked })}
            />{' '}
            {t('cheapest.topUp', { count: variant?.alreadyCast ?? 0 })}
          </label>
        )}
      </div>
      {spells.length > 0 && (
        <details>
          <summary>
            {t('cheapest.wishes')} {wished > 0 && <span className="count">{wished}</span>}
          </summary>
          <div className="settings short">
            {spells.map((spell) => (
              <label key={spell.id}>
                <span>
                  {nameOf(spell)}{' '}
                  {spell.count === 0 && <small className="muted">{t('cheapest.noneLeft')}</small>}
                </span>
                <select
                  value={wishes.get(spell.id) ?? 'free'}
                  disabled={spell.count === 0}
                  onChange={({ target }) => wish(spell.id, target.value)}
                >
                  {WISHES.map((each) => (
                    <option key={each} value={each}>
                      {t(`wish.${each}`)}
                    </option>
                  ))}
                </select>
              </label>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
