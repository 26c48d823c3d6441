// What each upgrade does to tonight: the best evening with it, against the best without.
import { findBlanks } from '../core/blanks.ts';
import { assuredOdds } from '../core/evaluate.ts';
import { fightOf } from '../core/fight.ts';
import { canWear } from '../core/gear.ts';
import { reachesChance } from '../core/judgement.ts';
import { chanceOf, type Plan, rewardOf, rowById } from '../core/plan.ts';
import { planEvening } from '../search/evening.ts';
import { fairSeconds } from '../search/evening/context.ts';
import { Deadline, throttled } from '../search/deadline.ts';
import {
  eveningRequestOf,
  fitsBeside,
  holdingsOf,
  sharesIn,
  spellsBeside,
  totalsOf,
} from '../search/recommend/ledger.ts';
import { isBetter, type Assignment, type Totals } from './assignment.ts';
import { isWeighable, keyOf, type Upgrade, upgraded } from '../catalog/upgrades.ts';
import type { Outlook } from './outlook.ts';

/** Enough for the local search to mend an evening, and to prove a small one. */
const FIRST_SECONDS = 0.3;
/** Two searches of one unproved evening can differ by this share of its cost. */
const NOISE = 0.02;

export interface GainsRequest {
  /** As for a recommendation. */
  plan: Plan;
  /** The recommended loadouts that are fought tonight, and how far off they can be. */
  assignments: Assignment[];
  gap: Totals;
  upgrades: Upgrade[];
  seconds: number;
}

export interface EveningGains {
  now: Outlook;
  /** By `keyOf`. An upgrade that was not weighed has none. */
  after: Map<string, Outlook>;
}

/** Those of `some` that can be had and reach the chance, beside all that is chosen and the evening's `assignments`. */
function winning(plan: Plan, some: readonly Assignment[], assignments: readonly Assignment[]): Assignment[] {
  const holdings = holdingsOf(plan, assignments);
  return some.filter((share) => {
    const fight = fightOf(plan, { ...share, quest: share.id });
    return (
      findBlanks(fight).length === 0 &&
      canWear(plan, share.items) &&
      fitsBeside(plan, share, holdings) &&
      reachesChance(assuredOdds(fight, plan.allReadings), chanceOf(plan))
    );
  });
}

function outlookOf(plan: Plan, assignments: Assignment[], proved: boolean): Outlook {
  const chosen = plan.variants
    .filter(({ quest }) => rewardOf(rowById(plan.quests, quest)) > 0)
    .map(({ quest, spells, items }) => ({ id: quest, spells, items }));
  const won = [...assignments, ...winning(plan, chosen, [])];
  const { reward } = totalsOf(plan, won);
  return {
    reward,
    cost: totalsOf(plan, assignments).cost,
    assignments,
    won: won.map(({ id }) => id),
    proved,
  };
}

/** The same loadouts in another plan, unless one of them fails there. */
function carriedOver(plan: Plan, { assignments }: Outlook): Outlook | null {
  return winning(plan, assignments, assignments).length === assignments.length
    ? outlookOf(plan, assignments, false)
    : null;
}

class Weighing {
  now: Outlook;
  readonly after = new Map<Upgrade, Outlook>();
  /** No evening of the present plan has the present reward for less. */
  private readonly leastCost: number;

  constructor(
    private readonly plan: Plan,
    assignments: Assignment[],
    gap: Totals,
  ) {
    this.now = outlookOf(plan, assignments, gap.reward === 0 && gap.cost === 0);
    this.leastCost = this.now.cost - gap.cost;
  }

  async weigh(upgrade: Upgrade, seconds: number): Promise<void> {
    this.record(
      upgrade,
      await this.search(upgraded(this.plan, upgrade), this.after.get(upgrade) ?? this.now, seconds),
    );
  }

  /**
   * A scroll that is left over has a price of 0, so one more seldom matters. One search with more of them all
   * then answers for each, since a larger stock never makes the best evening worse.
   */
  async weighSpare(upgrades: readonly Upgrade[], seconds: number): Promise<void> {
    const left = spellsBeside(this.plan, holdingsOf(this.plan, this.now.assignments), '');
    const spare = upgrades.filter(({ kind, id }) => {
      if (kind !== 'spell') return false;
      const { count, maxPerFight } = rowById(this.plan.spells, id);
      return rowById(left, id).count > 0 && count >= maxPerFight;
    });
    if (spare.length < 2) return;
    const richer = spare.reduce(upgraded, this.plan);
    const found = this.withoutNoise(richer, await this.search(richer, this.now, seconds));
    if (!isBetter(found, this.now) && found.proved === this.now.proved)
      for (const upgrade of spare) this.after.set(upgrade, this.now);
  }

  private async search(plan: Plan, { assignments: known }: Outlook, seconds: number): Promise<Outlook> {
    const { quests, proved } = await planEvening({ ...eveningRequestOf(plan), seconds, known });
    const found = outlookOf(plan, sharesIn(quests), proved);
    // An evening that does as well without the upgrade is only a better present one.
    const without = this.now.proved ? null : carriedOver(this.plan, found);
    if (without && isBetter(without, this.now)) {
      this.now = without;
      for (const [upgrade, outlook] of this.after) this.record(upgrade, outlook);
    }
    return found;
  }

  private record(upgrade: Upgrade, found: Outlook): void {
    this.after.set(upgrade, this.withoutNoise(upgraded(this.plan, upgrade), found));
  }

  /** The present loadouts stay, unless the found ones beat them by more than a longer search might have. */
  private withoutNoise(plan: Plan, found: Outlook): Outlook {
    const kept = this.now.proved ? null : carriedOver(plan, this.now);
    if (!kept) return found;
    const bar = Math.min(kept.cost, Math.max(this.leastCost, kept.cost * (1 - NOISE)));
    return isBetter(found, { reward: kept.reward, cost: bar }) ? found : kept;
  }
}

/** Every upgrade gets a short search first. If the present evening is proved, the rest of the time goes to proving theirs. */
export async function eveningGains(
  { plan, assignments, gap, upgrades: all, seconds }: GainsRequest,
  onProgress?: (soFar: EveningGains) => void,
): Promise<EveningGains> {
  const end = new Deadline(seconds);
  const weighing = new Weighing(plan, assignments, gap);
  const upgrades = all.filter((upgrade) => isWeighable(plan, upgrade));
  const answer = (): EveningGains => ({
    now: weighing.now,
    after: new Map(Array.from(weighing.after, ([upgrade, outlook]) => [keyOf(upgrade), outlook])),
  });
  const tick = throttled(() => onProgress?.(answer()));
  const pass = async (some: readonly Upgrade[], most: number): Promise<void> => {
    for (const [place, upgrade] of some.entries()) {
      if (end.hasPassed) return;
      await weighing.weigh(upgrade, Math.min(most, fairSeconds(end, some.length - place, end)));
      tick();
    }
  };

  await weighing.weighSpare(upgrades, Math.min(2 * FIRST_SECONDS, seconds / 4));
  await pass(
    upgrades.filter((upgrade) => !weighing.after.has(upgrade)),
    FIRST_SECONDS,
  );
  if (weighing.now.proved)
    await pass(
      upgrades.filter((upgrade) => !weighing.after.get(upgrade)?.proved),
      Infinity,
    );
  return answer();
}
