import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { gearChanges } from '../../advice/changes.ts';
import { findRow, type Plan, type Variant } from '../../core/plan.ts';
import { formatDay } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { type Current, shownAnswer } from '../../state/current.ts';
import { winFight } from '../../state/edits/fights.ts';
import { markCarriedOn } from '../../state/edits/loadout.ts';
import { checkOwned } from '../../state/edits/variants.ts';
import { standingOf } from '../../state/standing.ts';
import { carriedOn, castCount } from '../../state/stock.ts';
import { current, useLive } from '../app-state.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { nameOf, namesOf } from '../wording/names.ts';
import { notifyRefusal } from '../messages/notices.tsx';
import { edit } from '../editing.ts';

const LostDialog = lazyPart(() => import('./LostDialog.tsx'), { isOverlay: true });

function gearText(plan: Plan, { items }: Variant): string {
  const before = plan.worn;
  if (!before) return namesOf(plan.items, items) || t('noItems');
  const changes = gearChanges(plan.items, before, items).map(({ on, off }) =>
    t(on && off ? 'wear.swap' : on ? 'wear.on' : 'wear.off', { on: nameOf(on), off: nameOf(off) }),
  );
  return changes.join(', ') || t('wear.same');
}

function win(): void {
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

function tick(count: number): void {
  const { planId, variant } = current();
  if (variant) edit(planId, markCarriedOn(variant, count));
}

function castsOf({ plan, variant }: Current): string[] {
  if (!variant) return [];
  return standingOf(plan, variant).isTooLate ? variant.spells : carriedOn(plan, variant);
}

function Casts(): ReactNode {
  const names = useLive(
    useShallow((live: Current) => castsOf(live).map((id) => nameOf(findRow(live.plan.spells, id)))),
  );
  const cast = useLive((live) =>
    castCount(live.plan, { quest: live.quest?.id ?? '', spells: castsOf(live) }),
  );
  const isTooLate = useLive(({ plan, variant }) => variant !== null && standingOf(plan, variant).isTooLate);
  return (
    <dd>
      {names.length === 0 && t('cast.none')}
      <ol>
        {names.map((name, place) => (
          <li key={place}>
            <label title={t('cast.tick')}>
              <input
                type="checkbox"
                checked={place < cast}
                disabled={isTooLate}
                onChange={({ target }) => tick(target.checked ? place + 1 : place)}
              />
              <small aria-hidden>{place + 1}</small> {name}
            </label>
          </li>
        ))}
      </ol>
    </dd>
  );
}

/** What to do in the game for the variant on screen, and how it ended. */
export default function Checklist(): ReactNode {
  const questId = useLive(({ quest }) => (quest?.groups.length ? quest.id : null));
  const hasAnswer = useLive((live) => shownAnswer(live) !== null);
  const gear = useLive(({ plan, variant }) => variant && plan.items.length > 0 && gearText(plan, variant));
  if (questId === null) return null;
  return (
    <section className="card checklist" aria-label={t('checklist')} data-subject={questId}>
      <dl className="to-do">
        <div>
          <dt>{t('cheapest.cast')}</dt>
          <Casts />
        </div>
        {gear && (
          <div>
            <dt>{t('cheapest.wear')}</dt>
            <dd>{gear}</dd>
          </div>
        )}
      </dl>
      <div className="actions">
        <button type="button" title={t('won.hint')} onClick={win}>
          {t('won')}
        </button>
        <button type="button" disabled={!hasAnswer} onClick={lose}>
          {t('lost')}
        </button>
      </div>
    </section>
  );
}
