import type { ReactNode } from 'react';
import { isFilledIn } from '../../../core/blanks.ts';
import { castOn } from '../../../core/casts.ts';
import type { Plan, Spell } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { listOf } from '../../../i18n/lists.ts';
import { stockOf } from '../../../planner/stock.ts';
import { useDeferred } from '../../app-state.ts';
import { nameOf } from '../../wording/names.ts';
import { claimsText } from '../../wording/stock-text.ts';
import { Warning } from '../../messages/Warning.tsx';
import { setWish, type Wishes } from './searches.ts';

/** Null if the quest can have a cast of the spell. */
function whyUncastable(plan: Plan, questId: string, spell: Spell): string | null {
  const name = nameOf(spell);
  if (!isFilledIn(spell)) return t('wish.blank', { name });
  if (spell.maxPerFight === 0) return t('wish.never', { name });
  if (castOn(plan, questId).includes(spell.id) || stockOf(plan).offeredTo(questId, spell.id) > 0) return null;
  if (stockOf(plan).freeFor(questId, spell.id) > 0) return t('cheapest.kept', { names: name });
  const why = claimsText(plan, stockOf(plan).holdersOf(spell.id)) || t('stock.owned', { count: spell.count });
  return t('wish.none', { name, why });
}

export function CheapestForm({ wishes }: { wishes: Wishes }): ReactNode {
  const { plan, quest } = useDeferred();
  const { spells } = plan;
  const wished = spells.filter(({ id }) => wishes.includes(id));
  return (
    <>
      {spells.length > 0 && (
        <details>
          <summary>
            {t('cheapest.wishes') + (wished.length > 0 ? `: ${listOf(wished.map(nameOf))}` : '')}
          </summary>
          <p className="chips">
            {spells.map((spell) => (
              <button
                key={spell.id}
                type="button"
                className="chip"
                aria-pressed={wished.includes(spell)}
                onClick={() => setWish(spell.id, !wished.includes(spell))}
              >
                {nameOf(spell)}
              </button>
            ))}
          </p>
        </details>
      )}
      {wished.map((spell) => {
        const why = quest && whyUncastable(plan, quest.id, spell);
        return why && <Warning key={spell.id}>{why}</Warning>;
      })}
    </>
  );
}
