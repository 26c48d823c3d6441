// The loadouts that a quest could choose in place of its present plan.
import type { Loadout } from '../core/fight.ts';
import { findRow, MAX_CASTS, type Quest, timesIn } from '../core/plan.ts';
import { isSafe, lacksReserve, safetyOf } from '../core/safety.ts';
import type { QuestLoadout } from '../search/evening/types.ts';
import type { Change } from './changes.ts';
import { Evening } from './evening.ts';
import { fitted } from './fitting.ts';
import { isEnough, type Standing, standingOf } from './standing.ts';
import { stockOf } from './stock.ts';

export interface QuestOffer {
  /** `cheaper` and `safer` are for a chosen variant. The others give a left-out quest its win. */
  kind: 'cheaper' | 'safer' | 'first' | 'anyway' | 'kept' | 'got';
  change: Change & { choice: QuestLoadout };
  /** The choice as the plan would judge it, but for the scrolls that are to be got. */
  standing: Standing;
}

/** Whether the change may take a win from tonight: it needs scrolls that other quests were to get, or is no safe win itself. */
export function mayHarm({ plan, stock }: Evening, { choice, got = [], released = [] }: Change): boolean {
  if (!choice) return true;
  const shortages = stock.shortagesFor({ quest: choice.id, spells: choice.spells }, true);
  const isSpare = shortages.every(
    ({ spell, missing, holders }) =>
      missing <= timesIn(got, spell.id) || (holders.length === 0 && missing <= timesIn(released, spell.id)),
  );
  return (
    !isSpare || !isSafe(standingOf(plan, { ...choice, name: '', quest: choice.id }).odds, safetyOf(plan))
  );
}

/** A quest with a chosen variant has an offer only once its `cheapest` win is known. */
export function offersFor(evening: Evening, quest: Quest, cheapest?: Loadout): QuestOffer[] {
  const { plan, question, stock } = evening;
  if (!findRow(question.quests, quest.id)) return [];
  const [own, safety, unreserved] = [evening.planOf(quest), safetyOf(plan), stockOf(plan)];
  // A loadout was found for an earlier plan, so it is cut to this one and judged again.
  const offer = (
    kind: QuestOffer['kind'],
    found: Loadout,
    available: (spellId: string) => number,
    more?: Change,
  ): QuestOffer[] => {
    const choice = { id: quest.id, ...fitted(question, quest.cast ?? [], found, available) };
    const standing = standingOf(plan, { ...choice, id: `${quest.id} ${kind}`, name: '', quest: quest.id });
    return (kind === 'anyway' ? lacksReserve : isSafe)(standing.odds, safety)
      ? [{ kind, change: { ...more, choice }, standing }]
      : [];
  };

  if (own.status === 'chosen') {
    const { answer } = standingOf(plan, own.variant);
    if (!cheapest || !answer) return [];
    const kind = isEnough(plan, own.variant) ? 'cheaper' : 'safer';
    return offer(kind, cheapest, (id) => stock.offeredTo(quest.id, id)).filter(
      ({ standing }) => kind === 'safer' || standing.answer!.cost < answer.cost,
    );
  }
  if (own.status !== 'left-out') return [];
  const { leftOut } = own;
  const { withKept, toGet } = leftOut;
  const released = (
    withKept ? stock.shortagesFor({ quest: quest.id, spells: withKept.spells }, true) : []
  ).flatMap(({ spell, missing }) => {
    const { id, keep = 0, count } = spell;
    return Array<string>(Math.min(keep, missing + Math.max(0, keep - count), MAX_CASTS)).fill(id);
  });
  return [
    ...('win' in leftOut
      ? offer(leftOut.why === 'no-reserve' ? 'anyway' : 'first', leftOut.win, (id) =>
          unreserved.offeredTo(quest.id, id),
        )
      : []),
    ...(withKept ? offer('kept', withKept, (id) => unreserved.freeFor(quest.id, id), { released }) : []),
    ...(toGet?.win && !evening.isImproving
      ? offer('got', toGet.win, () => Infinity, { got: toGet.spells })
      : []),
  ];
}
