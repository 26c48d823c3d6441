import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { isFilledIn } from '../../../core/blanks.ts';
import type { Plan, Spell } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { stockOf } from '../../../planner/stock.ts';
import { useDeferred } from '../../app-state.ts';
import { nameOf } from '../../wording/names.ts';
import { claimsText } from '../../wording/stock-text.ts';
import { Warning } from '../../messages/Warning.tsx';
import { setWish, type Wish, type Wishes } from './searches.ts';

const WISHES: readonly Wish[] = ['free', 'insisted', 'heldBack'];

/** Null if the quest can have a cast of the spell. */
function whyUncastable(plan: Plan, questId: string, spell: Spell): string | null {
  const name = nameOf(spell);
  if (!isFilledIn(spell)) return t('wish.blank', { name });
  if (spell.maxPerFight === 0) return t('wish.never', { name });
  if (stockOf(plan).usableFor(questId, spell.id) > 0) return null;
  const why = claimsText(plan, stockOf(plan).holdersOf(spell.id)) || t('stock.owned', { count: spell.count });
  return t('wish.none', { name, why });
}

export function CheapestForm({ wishes }: { wishes: Wishes }): ReactNode {
  const { plan, quest } = useDeferred();
  const { spells } = plan;
  const wishOf = (id: string): Wish => wishes.get(id) ?? 'free';
  const wished = spells.filter(({ id }) => wishOf(id) !== 'free');
  return (
    <>
      {spells.length > 0 && (
        <details>
          <summary>{t('cheapest.wishes')}</summary>
          <div className="settings short">
            {spells.map((spell) => (
              <label key={spell.id}>
                <span>{nameOf(spell)}</span>
                <select
                  value={wishOf(spell.id)}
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
              {`${nameOf(spell)}: ${t(`wish.${wishOf(spell.id)}`)}`} <X />
            </button>
          ))}
        </p>
      )}
      {wished.map((spell) => {
        const why = quest && wishOf(spell.id) === 'insisted' && whyUncastable(plan, quest.id, spell);
        return why && <Warning key={spell.id}>{why}</Warning>;
      })}
    </>
  );
}
