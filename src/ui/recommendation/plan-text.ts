// What is said of a quest's plan, on Fight and on the Map alike.
import { isFilledIn } from '../../core/blanks.ts';
import { coveredBy } from '../../core/casts.ts';
import { exact, plain } from '../../core/numbers.ts';
import { countsOf, findRow, type Owner, type Plan, type Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatChance, formatPercent } from '../../i18n/format.ts';
import { listOf } from '../../i18n/lists.ts';
import type { LeftOut } from '../../planner/assignment.ts';
import { eveningTotals } from '../../planner/evening-totals.ts';
import { isRefused } from '../../planner/map-question.ts';
import { offersFor, type QuestOffer } from '../../planner/offers.ts';
import { isEnough, isOnEdge, standingOf } from '../../planner/standing.ts';
import { type Evening, leftOutReason } from '../../planner/evening.ts';
import { rankOf } from '../../planner/stock.ts';
import { mismatchesIn } from '../../state/mismatches.ts';
import { gearChangeNames } from '../wording/gear-text.ts';
import { nameOf, someNames, variantName } from '../wording/names.ts';
import {
  conditionText,
  hasEvening,
  leftOutMark,
  noReserveText,
  showsChance,
} from '../wording/standing-text.ts';

export function scrollsText(plan: Plan, counts: Iterable<readonly [string, number]>): string {
  return Array.from(counts, ([id, count]) =>
    t('evening.scrolls', { name: nameOf(findRow(plan.spells, id)), count }),
  ).join(', ');
}

function whyLeftOut(evening: Evening, quest: Quest, leftOut: LeftOut): string {
  const { plan } = evening;
  switch (leftOut.why) {
    case 'short-of-scrolls': {
      const shortages = evening.stock.shortagesFor({ quest: quest.id, spells: leftOut.win.spells }, true);
      const lacked = shortages.map(({ spell }) => spell.id);
      const holders = plan.quests.filter(({ id }) =>
        shortages.some((each) => each.holders.some((holder) => holder.quest === id)),
      );
      // An edit has freed the scrolls, and the search is about to use them.
      if (holders.length === 0) return t('evening.improving');
      return t('leftOut.short', {
        spells: someNames(plan.spells, lacked),
        quests: listOf(holders.map(nameOf)),
        count: holders.length,
      });
    }
    case 'per-fight': {
      const limited = plan.spells.filter(({ id }) => leftOut.spells.includes(id));
      const spells = limited.map((spell) =>
        t('leftOut.limit', { name: nameOf(spell), count: spell.maxPerFight }),
      );
      return t('leftOut.per-fight', { spells: listOf(spells) });
    }
    case 'no-reserve':
      return noReserveText(plan);
    case 'too-weak': {
      const { best } = leftOut;
      if (plan.spells.length === 0) return t('leftOut.noScrolls');
      return best.winningRolls > 0
        ? t('leftOut.too-weak', { chance: formatChance(best) })
        : t('leftOut.hopeless');
    }
    case 'kept':
    case 'unowned':
    case 'no-monsters':
    case 'no-reward':
    case 'not-found':
      return t(`leftOut.${leftOut.why}`);
  }
}

/** The scrolls to get for a quest that is left out. */
function toGetText(plan: Plan, { why, toGet }: LeftOut): string | undefined {
  if (!toGet) return undefined;
  const { reached, spells, cost, proved } = toGet;
  // The search knows only the spells that are listed and filled in.
  const isWhole =
    proved && plan.spells.length > 0 && plan.spells.every((spell) => isFilledIn(spell) && !spell.unpriced);
  if (!reached) return isWhole && why !== 'no-reserve' ? t('leftOut.noneToGet') : undefined;
  const text = t(
    why === 'short-of-scrolls'
      ? 'leftOut.orGet'
      : why === 'no-reserve'
        ? 'leftOut.getReserve'
        : 'leftOut.get',
    {
      scrolls: scrollsText(plan, countsOf(spells)),
      cost,
    },
  );
  return proved ? text : `${text} ${t('leftOut.get.unproved')}`;
}

/** Why the quest is left out, and what else would win it. */
export function leftOutText(
  evening: Evening,
  quest: Quest,
  leftOut: LeftOut,
): [why: string, remedy?: string] {
  const percent = leftOut.why === 'too-weak' && evening.plan.spells.length > 0 ? leftOut.percent : null;
  const kept = offersFor(evening, quest).find(({ kind }) => kind === 'kept')?.change.released;
  const remedies = [
    kept && t('leftOut.withKept', { spells: someNames(evening.plan.spells, [...new Set(kept)]) }),
    !evening.isImproving && toGetText(evening.plan, leftOut),
    percent !== null && t('leftOut.stronger', { percent: formatPercent(percent / 100) }),
  ];
  return [whyLeftOut(evening, quest, leftOut), remedies.filter(Boolean).join(' ') || undefined];
}

/** Null unless the quest's chosen variant is left out of tonight's total. */
export function noRewardText(evening: Evening, quest: Quest): string | null {
  const { status, variant } = evening.planOf(quest);
  const { answer, obstacle } = standingOf(evening.plan, variant);
  if (status !== 'chosen' || !answer) return null;
  if (rankOf(quest) === 0) return t('evening.noHold');
  if (isEnough(evening.plan, variant) || !hasEvening(evening.plan)) return null;
  return t(obstacle || isOnEdge(evening.plan, variant) ? 'evening.noReward' : 'evening.short');
}

/** What a cheaper or safer loadout would change in the quest's chosen variant. */
export function dealText(
  evening: Evening,
  quest: Quest,
  { kind, standing, change }: QuestOffer,
): string | undefined {
  if (kind !== 'cheaper' && kind !== 'safer') return undefined;
  const [{ plan }, { variant }] = [evening, evening.planOf(quest)];
  const [{ cost }, odds] = [standing.answer!, standing.odds!];
  const own = standingOf(plan, variant);
  const saving = plain(exact.of(own.answer!.cost).minus(cost));
  const text = t(`deal.${kind}.${odds.verdict === 'sure-win' ? 'sure' : 'chance'}`, {
    cost,
    saving,
    chance: formatChance(odds),
  });
  // The verdict beside it has said the plan's own condition already, unless it tells of an obstacle.
  const condition = showsChance(own) && own.condition;
  const gear = gearChangeNames(plan.items, variant.items, change.choice.items);
  const isNewCondition =
    standing.condition && (!condition || conditionText(condition) !== conditionText(standing.condition));
  const beyond = (own: string[], other: string[]): string[] =>
    own.filter((_, place) => !coveredBy(other, own)[place]);
  const [dropped, added] = [
    beyond(variant.spells, change.choice.spells),
    beyond(change.choice.spells, variant.spells),
  ];
  return [
    isNewCondition ? `${text}, ${conditionText(standing.condition!)}.` : `${text}.`,
    dropped.length > 0 && t('deal.drop', { spells: someNames(plan.spells, dropped) }),
    added.length > 0 && t('deal.add', { spells: someNames(plan.spells, added) }),
    gear.length > 0 && t('deal.wear', { items: listOf(gear) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Null unless the Bestiary has other figures for a monster of the quest. */
export function outdatedText(plan: Plan, quest: Quest): string | null {
  const names = new Set(mismatchesIn(plan, [quest]).map(({ group }) => nameOf(group)));
  return names.size > 0 ? t('bestiary.outdated', { names: listOf([...names]) }) : null;
}

/** Null unless a spell that is owned is waiting for its cost. */
export function unpricedText({ spells }: Pick<Plan, 'spells'>): string | null {
  const names = spells.filter(({ unpriced, count }) => unpriced && count > 0).map(nameOf);
  return names.length > 0 ? t('cost.ask', { names: listOf(names) }) : null;
}

/** The spells and items that no search uses, for their blanks or their red cells. */
export function skippedText({ plan, refused }: Evening): string | null {
  const names = (['spells', 'items'] as const).flatMap((list) =>
    plan[list].filter((owner: Owner) => !isFilledIn(owner) || isRefused(refused, list, owner.id)).map(nameOf),
  );
  return names.length > 0 ? t('cheapest.skipped', { names: names.join(', ') }) : null;
}

/** The name that the column of the quest's plan has on screen. */
export function planName(evening: Evening, quest: Quest): string {
  const { variant } = evening.planOf(quest);
  return variant.recommended && leftOutReason(evening, quest)
    ? t(leftOutMark(evening.plan))
    : variantName(evening.plan, variant);
}

export function totalsText(evening: Evening): string {
  const { plan } = evening;
  return t(hasEvening(plan) ? 'evening.totals' : 'evening.cost', {
    ...eveningTotals(evening),
    count: plan.quests.length,
  });
}
