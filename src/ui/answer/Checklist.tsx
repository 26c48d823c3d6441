import { type ReactNode, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { gearChanges } from '../../advice/changes.ts';
import { findRow, type Plan, rowById, type Variant } from '../../core/plan.ts';
import { formatDay } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { type Current, shownAnswer } from '../../state/current.ts';
import { winFight } from '../../state/edits/fights.ts';
import { markCast } from '../../state/edits/loadout.ts';
import { checkOwned } from '../../state/edits/variants.ts';
import { isFought } from '../../planner/evening-totals.ts';
import { isEmpty, type ShownVariant } from '../../planner/variants.ts';
import { current, show, useLive } from '../app-state.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { nameOf, namesOf } from '../wording/names.ts';
import { notifyRefusal } from '../messages/notices.tsx';
import { edit } from '../editing.ts';
import { WhoDied } from './WhoDied.tsx';

const LostDialog = lazyPart(() => import('./LostDialog.tsx'), { isOverlay: true });

function gearText(plan: Pick<Plan, 'items' | 'worn'>, { items }: Variant): string {
  const before = plan.worn;
  if (!before) return namesOf(plan.items, items) || t('noItems');
  const changes = gearChanges(plan.items, before, items).map(({ on, off }) =>
    t(on && off ? 'wear.swap' : on ? 'wear.on' : 'wear.off', { on: nameOf(on), off: nameOf(off) }),
  );
  return changes.join(', ') || t('wear.same');
}

/** Then turns to the next quest that is fought tonight. */
function win({ planId, quest }: Current, seen: ShownVariant): void {
  if (
    !edit(planId, winFight(seen, formatDay(new Date())), t('won.done', { name: nameOf(quest ?? undefined) }))
  )
    return;
  const { plan, evening } = current();
  const next = plan.quests.find((each) => isFought(evening, each));
  if (next) show({ questId: next.id });
}

/** What would refuse the fight is told before the kills are typed. */
function lose(opened: Current, seen: ShownVariant): void {
  try {
    checkOwned(opened.plan, seen);
    openDialog(<LostDialog opened={{ ...opened, variant: seen }} />);
  } catch (error) {
    notifyRefusal(error);
  }
}

/** What to do in the game for the variant on screen, and how it ended. */
export default function Checklist(): ReactNode {
  // An edit of a figure changes none of these, and so does not draw the list again.
  const { planId, questId, cast, variant, spells, items, worn, hasAnswer } = useLive(
    useShallow((live: Current) => ({
      planId: live.planId,
      questId: live.quest?.groups.length ? live.quest.id : null,
      cast: live.quest?.cast?.length ?? 0,
      variant: live.variant,
      spells: live.plan.spells,
      items: live.plan.items,
      worn: live.plan.worn,
      hasAnswer: shownAnswer(live) !== null,
    })),
  );
  // A search may end between the press and the click. The click is for the loadout that was pressed.
  const pressed = useRef<ShownVariant>(null);
  if (questId === null || !variant || (variant.recommended === 'searching' && cast === 0)) return null;
  const seen = (): ShownVariant => pressed.current ?? variant;
  return (
    <section
      className="card checklist"
      aria-label={t('checklist')}
      data-subject={questId}
      onPointerDown={() => (pressed.current = variant)}
      onKeyDown={() => (pressed.current = null)}
      onClick={() => setTimeout(() => (pressed.current = null))}
    >
      {(!isEmpty(variant) || cast > 0) && (
        <dl className="to-do">
          <div>
            <dt>{t('cheapest.cast')}</dt>
            <dd>
              {variant.spells.length === 0 && t('cast.none')}
              <ol>
                {variant.spells.map((id, place) => (
                  <li key={place}>
                    <label title={t('cast.tick')}>
                      <input
                        type="checkbox"
                        checked={place < cast}
                        onChange={({ target }) =>
                          edit(planId, markCast(seen(), target.checked ? place + 1 : place))
                        }
                      />
                      <small aria-hidden>{place + 1}</small> {nameOf(findRow(spells, id))}
                    </label>
                  </li>
                ))}
              </ol>
              <WhoDied
                key={questId}
                spells={variant.spells.slice(0, cast).map((id) => rowById(spells, id))}
              />
            </dd>
          </div>
          {items.length > 0 && !isEmpty(variant) && (
            <div>
              <dt>{t('cheapest.wear')}</dt>
              <dd>{gearText({ items, worn }, variant)}</dd>
            </div>
          )}
        </dl>
      )}
      <div className="actions">
        <button
          type="button"
          title={t('won.hint')}
          disabled={isEmpty(variant)}
          onClick={() => win(current(), seen())}
        >
          {t('won')}
        </button>
        <button type="button" disabled={!hasAnswer} onClick={() => lose(current(), seen())}>
          {t('lost')}
        </button>
      </div>
    </section>
  );
}
