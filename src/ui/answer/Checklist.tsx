import { type ReactNode, useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { gearChanges } from '../../advice/changes.ts';
import { findRow, type Plan, rowById, type Variant } from '../../core/plan.ts';
import { formatDay } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { standingOf } from '../../planner/standing.ts';
import { type Current, shownAnswer } from '../../state/current.ts';
import { winFight } from '../../state/edits/fights.ts';
import { markCast } from '../../state/edits/loadout.ts';
import { isEmpty, type ShownVariant } from '../../planner/variants.ts';
import { findEntry } from '../../state/entry.ts';
import { newId } from '../../state/ids.ts';
import { endedText, isSpendingUnclear, showNextFight } from '../after-fight/ending.ts';
import { current, library, useLive } from '../app-state.ts';
import { withModule } from '../loading/lazy-parts.tsx';
import { openDialog } from '../overlays/dialog.tsx';
import { planName } from '../recommendation/plan-text.ts';
import { rebelsText } from '../wording/effect-text.ts';
import { nameOf, namesOf } from '../wording/names.ts';
import { edit } from '../editing.ts';
import { gradeText } from '../wording/standing-text.ts';
import { WhoDied } from './WhoDied.tsx';

const load = () => import('../after-fight/FightForm.tsx');

function gearText(plan: Pick<Plan, 'items' | 'worn'>, { items }: Variant): string {
  const before = plan.worn;
  if (!before) return namesOf(plan.items, items) || t('noItems');
  const changes = gearChanges(plan.items, before, items).map(({ on, off }) =>
    t(on && off ? 'wear.swap' : on ? 'wear.on' : 'wear.off', { on: nameOf(on), off: nameOf(off) }),
  );
  return changes.join(', ') || t('wear.same');
}

/** A win is one click, unless it is unclear what was spent. Its notice offers the form. */
function end(outcome: 'won' | 'lost', variant: ShownVariant): void {
  const opened = current();
  const { planId, plan } = opened;
  if (outcome === 'lost' || isSpendingUnclear(opened.evening, variant))
    return void withModule(load, ({ EndingForm }) =>
      openDialog(<EndingForm opened={opened} variant={variant} outcome={outcome} />),
    );
  const ending = { id: newId(), date: formatDay(new Date()), spent: variant.spells };
  const run = (): void =>
    void withModule(load, ({ LineForm }) => {
      const line = findRow(findEntry(library.store.getState(), planId)?.plan.diary ?? [], ending.id);
      if (line) openDialog(<LineForm planId={planId} line={line} asksGains isLogOpen={false} />);
    });
  const done = endedText(plan, rowById(plan.quests, variant.quest), outcome, ending.spent);
  if (edit(planId, winFight(variant, ending), done, [{ label: t('after.add'), run }])) showNextFight(outcome);
}

/** What to do in the game for the quest's plan, whichever column is on screen, and how it ended. */
export default function Checklist(): ReactNode {
  // An edit of a figure changes none of these, and so does not draw the list again.
  const { planId, questId, cast, variant, otherName, spells, items, worn, fights, hasAnswer } = useLive(
    useShallow(({ planId: id, plan, evening, quest, variant: shown }: Current) => {
      const own = quest && evening.planOf(quest).variant;
      return {
        planId: id,
        questId: quest?.groups.length ? quest.id : null,
        cast: quest?.cast?.length ?? 0,
        variant: own,
        otherName:
          quest && own && own !== shown && `${planName(evening, quest)}: ${gradeText(standingOf(plan, own))}`,
        spells: plan.spells,
        items: plan.items,
        worn: plan.worn,
        fights: plan.diary?.length,
        hasAnswer: shownAnswer({ plan, variant: own }) !== null,
      };
    }),
  );
  // A search may end between the press and the click. The click is for the loadout that was pressed.
  const pressed = useRef<ShownVariant>(null);
  if (questId === null || !variant || (variant.recommended === 'searching' && cast === 0)) return null;
  const seen = (): ShownVariant => pressed.current ?? variant;
  return (
    // Each fight has buttons of its own, so a repeated press cannot end the next one.
    <section
      key={`${questId} ${fights}`}
      className="card checklist"
      aria-label={t('checklist')}
      onPointerDown={() => (pressed.current = variant)}
      onKeyDown={() => (pressed.current = null)}
      onClick={() => setTimeout(() => (pressed.current = null))}
    >
      {otherName && <strong>{t('checklist.of', { plan: otherName })}</strong>}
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
                    <small>{rebelsText(nameOf(findRow(spells, id)))}</small>
                  </li>
                ))}
              </ol>
              <WhoDied spells={variant.spells.slice(0, cast).map((id) => rowById(spells, id))} />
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
          onClick={() => end('won', seen())}
        >
          {t('won')}
        </button>
        <button type="button" disabled={!hasAnswer} onClick={() => end('lost', seen())}>
          {t('lost')}
        </button>
      </div>
    </section>
  );
}
