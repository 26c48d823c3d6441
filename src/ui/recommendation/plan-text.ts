// What is said of a quest's plan, on Fight and on the Map alike.
import { isFilledIn } from '../../core/blanks.ts';
import { countsOf, findRow, type Owner, type Plan, type Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatChance, formatPercent } from '../../i18n/format.ts';
import { listOf } from '../../i18n/lists.ts';
import type { LeftOut } from '../../planner/assignment.ts';
import type { Deal } from '../../planner/choices.ts';
import { isRefused } from '../../planner/map-question.ts';
import { isEnough, isOnEdge, standingOf } from '../../planner/standing.ts';
import type { Evening } from '../../planner/evening.ts';
import { nameOf, someNames } from '../wording/names.ts';
import { conditionText, noReserveText } from '../wording/standing-text.ts';

export function scrollsText(plan: Plan, counts: Iterable<readonly [string, number]>): string {
  return Array.from(counts, ([id, count]) =>
    t('evening.scrolls', { name: nameOf(findRow(plan.spells, id)), count }),
  ).join(', ');
}

function whyLeftOut(evening: Evening, quest: Quest, leftOut: LeftOut): string {
  const { plan } = evening;
  switch (leftOut.why) {
    case 'short-of-scrolls': {
      const shortages = evening.stock.shortagesFor({ quest: quest.id, spells: leftOut.win.spells });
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
  const isWhole = proved && plan.spells.length > 0 && plan.spells.every(isFilledIn);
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
  const remedies = [
    !evening.isImproving && toGetText(evening.plan, leftOut),
    percent !== null && t('leftOut.stronger', { percent: formatPercent(percent / 100) }),
  ];
  return [whyLeftOut(evening, quest, leftOut), remedies.filter(Boolean).join(' ') || undefined];
}

/** Null unless the quest's chosen variant cannot be had, or is less safe than asked. */
export function noRewardText(evening: Evening, quest: Quest): string | null {
  const { status, variant } = evening.planOf(quest);
  const { answer, obstacle } = standingOf(evening.plan, variant);
  if (status !== 'chosen' || !answer || isEnough(evening.plan, variant)) return null;
  return t(obstacle || isOnEdge(evening.plan, variant) ? 'evening.noReward' : 'evening.short');
}

export function dealText({ odds, condition, cost, saving }: Deal): string {
  const key =
    `deal.${saving === null ? 'surer' : 'cheaper'}.${odds.verdict === 'sure-win' ? 'sure' : 'chance'}` as const;
  const text = t(key, { cost, saving: saving ?? 0, chance: formatChance(odds) });
  return condition ? `${text}, ${conditionText(condition)}.` : `${text}.`;
}

/** The spells and items that no search uses, for their blanks or their red cells. */
export function skippedText({ plan, refused }: Evening): string | null {
  const names = (['spells', 'items'] as const).flatMap((list) =>
    plan[list].filter((owner: Owner) => !isFilledIn(owner) || isRefused(refused, list, owner.id)).map(nameOf),
  );
  return names.length > 0 ? t('cheapest.skipped', { names: names.join(', ') }) : null;
}
