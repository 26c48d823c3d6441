import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../i18n/all-words.ts';
import { spellsFor } from '../../../state/stock.ts';
import { useDeferred } from '../../app-state.ts';
import { ChanceField } from '../../inputs/ChanceField.tsx';
import { nameOf } from '../../wording/names.ts';
import { searchCheapest, setWish, usePanel, type Wish, wishesFor } from './panel.ts';

const WISHES: readonly Wish[] = ['free', 'insisted', 'heldBack'];

export function CheapestForm(): ReactNode {
  const [deferred, panel] = [useDeferred(), usePanel()];
  const wishes = wishesFor(deferred, panel);
  const spells = deferred.quest ? spellsFor(deferred.plan, deferred.quest.id) : [];
  const wishOf = (id: string): Wish => wishes.get(id) ?? 'free';
  const wished = spells.filter(({ id }) => wishOf(id) !== 'free');
  return (
    <>
      <div className="row">
        <ChanceField initial={panel.chance} onChange={(chance) => searchCheapest({ chance })} />
        <label title={t('cheapest.readings.hint')}>
          <input
            type="checkbox"
            checked={panel.underEveryReading}
            onChange={({ target }) => searchCheapest({ underEveryReading: target.checked })}
          />{' '}
          {t('cheapest.readings')}
        </label>
      </div>
      {spells.length > 0 && (
        <details>
          <summary>{t('cheapest.wishes')}</summary>
          <div className="settings short">
            {spells.map((spell) => (
              <label key={spell.id}>
                <span>
                  {nameOf(spell)}{' '}
                  {spell.count === 0 && <small className="muted">{t('cheapest.noneLeft')}</small>}
                </span>
                <select
                  value={wishOf(spell.id)}
                  disabled={spell.count === 0}
                  onChange={({ target }) =>
                    setWish(spell.id, WISHES.find((each) => each === target.value) ?? 'free')
                  }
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
      {wished.length > 0 && (
        <p className="chips">
          {wished.map((spell) => (
            <button
              key={spell.id}
              type="button"
              className="chip"
              aria-pressed
              title={t('wish.lift')}
              onClick={() => setWish(spell.id, 'free')}
            >
              {`${nameOf(spell)}: ${t(`wish.${wishOf(spell.id)}`)}${spell.count === 0 ? ` ${t('cheapest.noneLeft')}` : ''}`}{' '}
              <X />
            </button>
          ))}
        </p>
      )}
    </>
  );
}
