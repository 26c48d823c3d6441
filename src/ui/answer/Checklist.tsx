import type { MouseEvent, ReactNode } from 'react';
import { gearChanges } from '../../advice/changes.ts';
import { findRow, type Plan, type Variant } from '../../core/plan.ts';
import { formatDay } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { winFight } from '../../state/edits/fights.ts';
import { markCarriedOn } from '../../state/edits/loadout.ts';
import { checkOwned } from '../../state/edits/variants.ts';
import { standingOf } from '../../state/standing.ts';
import { carriedOn, castCount } from '../../state/stock.ts';
import { current, useLive } from '../app-state.ts';
import { openDialog } from '../common/dialog.tsx';
import { lazyPart } from '../common/lazy-parts.tsx';
import { nameOf, namesOf } from '../common/names.ts';
import { notifyRefusal } from '../common/notices.tsx';
import { edit } from '../editing.ts';

const LostDialog = lazyPart(() => import('./LostDialog.tsx'), { isOverlay: true });

/** Undefined until a fight is on record. One kept by an earlier release tells it too. */
function lastWorn({ worn, fights }: Plan): readonly string[] | undefined {
  return worn ?? fights?.at(-1)?.plan.variants[0]?.items;
}

function gearText(plan: Plan, { items }: Variant): string {
  const before = lastWorn(plan);
  if (!before) return namesOf(plan.items, items) || t('noItems');
  const changes = gearChanges(plan.items, before, items).map(({ on, off }) =>
    t(on && off ? 'wear.swap' : on ? 'wear.on' : 'wear.off', { on: nameOf(on), off: nameOf(off) }),
  );
  return changes.join(', ') || t('wear.same');
}

function win({ detail }: MouseEvent): void {
  // The second half of a double click would win the next quest.
  if (detail > 1) return;
  const { planId, quest, variant } = current();
  if (quest && variant)
    edit(planId, winFight(variant, formatDay(new Date())), t('won.done', { name: nameOf(quest) }));
}

/** What would refuse the fight is told before the kills are typed. */
function lose(): void {
  const opened = current();
  try {
    if (opened.variant) checkOwned(opened.plan, opened.variant);
    openDialog(<LostDialog opened={opened} />);
  } catch (error) {
    notifyRefusal(error);
  }
}

/** What to do in the game for the variant on screen, and how it ended. */
export function Checklist(): ReactNode {
  const { planId, plan, quest, variant } = useLive((live) => live);
  if (!quest?.groups.length || !variant) return null;
  const { answer, isTooLate } = standingOf(plan, variant);
  const spells = isTooLate ? variant.spells : carriedOn(plan, variant);
  const cast = castCount(plan, { quest: quest.id, spells });
  return (
    <section className="card checklist" aria-label={t('checklist')}>
      <dl className="to-do">
        <div>
          <dt>{t('cheapest.cast')}</dt>
          <dd>
            {spells.length === 0 && t('cast.none')}
            <ol>
              {spells.map((id, place) => (
                <li key={place}>
                  <label title={t('cast.tick')}>
                    <input
                      type="checkbox"
                      checked={place < cast}
                      disabled={isTooLate}
                      onChange={({ target }) =>
                        edit(planId, markCarriedOn(variant, target.checked ? place + 1 : place))
                      }
                    />
                    <small aria-hidden>{place + 1}</small> {nameOf(findRow(plan.spells, id))}
                  </label>
                </li>
              ))}
            </ol>
          </dd>
        </div>
        {plan.items.length > 0 && (
          <div>
            <dt>{t('cheapest.wear')}</dt>
            <dd>{gearText(plan, variant)}</dd>
          </div>
        )}
      </dl>
      <div className="actions">
        <button type="button" title={t('won.hint')} onClick={win}>
          {t('won')}
        </button>
        <button type="button" disabled={!answer} onClick={lose}>
          {t('lost')}
        </button>
      </div>
    </section>
  );
}
