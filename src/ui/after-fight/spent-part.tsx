import { castOn } from '../../core/casts.ts';
import { findRow, type Plan, type Variant } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { listOf } from '../../i18n/lists.ts';
import { Evening } from '../../planner/evening.ts';
import { stockOf } from '../../planner/stock.ts';
import { Warning } from '../messages/Warning.tsx';
import { nameOf, someNames } from '../wording/names.ts';
import { isSpendingUnclear } from './ending.ts';
import type { Form, Part } from './part.ts';

/** The scrolls that the fight spends. Where he has ticked some casts, the others count only once he ticks them here. */
export function spentPart(
  [typed, onType]: Form,
  plan: Plan,
  variant: Variant,
  evening: Evening,
): Omit<Part, 'steps'> & { spent: string[] } {
  const ticked = castOn(plan, variant.quest).length;
  const isSpent = (place: number): boolean =>
    place < ticked || (typed.get(`spent ${place}`) ?? (ticked > 0 ? '' : 'x')) !== '';
  const spent = variant.spells.filter((_, place) => isSpent(place));
  const cast = { ...variant, spells: spent, items: [] };
  const unowned = stockOf(plan).unownedIn(cast);
  const taken = evening.stock.shortagesFor(cast).map(({ spell, holders }) =>
    t('spent.taken', {
      name: nameOf(spell),
      quests: someNames(
        plan.quests,
        holders.flatMap(({ quest, reserved }) => (reserved > 0 ? quest : [])),
      ),
    }),
  );
  const fields = variant.spells.length > 0 && (
    <fieldset className="ticks" tabIndex={-1} data-first={isSpendingUnclear(evening, variant) || undefined}>
      <legend>{t(ticked > 0 && ticked < variant.spells.length ? 'spent.others' : 'spent.ask')}</legend>
      {variant.spells.map((id, place) => (
        <label key={place}>
          <input
            type="checkbox"
            checked={isSpent(place)}
            disabled={place < ticked}
            onChange={({ target }) => onType(`spent ${place}`, target.checked ? 'x' : '')}
          />{' '}
          {nameOf(findRow(plan.spells, id))}
        </label>
      ))}
      {spent.length < variant.spells.length && (
        <button
          type="button"
          onClick={() => variant.spells.forEach((_, place) => onType(`spent ${place}`, 'x'))}
        >
          {t('spent.all')}
        </button>
      )}
      {unowned.length === 0 && taken.length > 0 && <Warning>{taken.join(' ')}</Warning>}
    </fieldset>
  );
  return {
    fields,
    error: unowned.length > 0 ? t('spent.unowned', { names: listOf(unowned.map(nameOf)) }) : null,
    spent,
  };
}
