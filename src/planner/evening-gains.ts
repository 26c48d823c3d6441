// What each upgrade does to tonight: the best evening with it, against the best without.
import { rowById } from '../core/plan.ts';
import { planEvening } from '../search/evening.ts';
import { fairSeconds } from '../search/evening/context.ts';
import { Deadline, throttled } from '../search/deadline.ts';
import { type Assignment, type Gap, isBetter, isProved, type Totals } from './assignment.ts';
import { isWeighable, keyOf, type Upgrade, upgraded } from '../catalog/upgrades.ts';
import { eveningRequest, isWin, type MapQuestion } from './map-question.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { Stock } from './stock.ts';

/** Enough for the local search to mend an evening, and to prove a small one. */
const FIRST_SECONDS = 0.3;
/** Two searches of one unproved evening can differ by this fraction of its cost. */
const NOISE = 0.02;

export interface GainsRequest {
  question: MapQuestion;
  /** The recommended loadouts that are fought tonight, and how far off they can be. */
  assignments: Assignment[];
  gap: Gap;
  upgrades: Upgrade[];
  seconds: number;
}

export interface EveningGains {
  now: Outlook;
  /** By `keyOf`. An upgrade that was not weighed has none. */
  after: Map<string, Outlook>;
}

/** The same loadouts under another question, unless one of them fails there. */
function carriedOver(question: MapQuestion, { assignments }: Outlook): Outlook | null {
  const stock = new Stock(question).with(assignments);
  return assignments.every((each) => isWin(question, each, stock))
    ? outlookOf(question, assignments, false)
    : null;
}

/** The present evening, and the best one that has been found with each upgrade. */
class Weighing {
  now: Outlook;
  readonly after = new Map<Upgrade, Outlook>();
  /** No evening of the present plan has the present reward for less. */
  private readonly leastCost: number;

  constructor(
    private readonly question: MapQuestion,
    assignments: Assignment[],
    gap: Totals,
  ) {
    this.now = outlookOf(question, assignments, isProved(gap));
    this.leastCost = this.now.cost - gap.cost;
  }

  async weigh(upgrade: Upgrade, seconds: number): Promise<void> {
    this.record(
      upgrade,
      await this.search(upgraded(this.question, upgrade), this.after.get(upgrade) ?? this.now, seconds),
    );
  }

  /**
   * A scroll that is left over has a price of 0, so one more seldom matters. One search with more of them all
   * then answers for each, since a larger stock never makes the best evening worse.
   */
  async weighSpare(upgrades: readonly Upgrade[], seconds: number): Promise<void> {
    const left = new Stock(this.question).with(this.now.assignments);
    const spare = upgrades.filter(({ kind, id }) => {
      if (kind !== 'spell') return false;
      const { count, maxPerFight } = rowById(this.question.spells, id);
      return left.offeredTo(null, id) > 0 && count >= maxPerFight;
    });
    if (spare.length < 2) return;
    const richer = spare.reduce<MapQuestion>(upgraded, this.question);
    const found = this.withoutNoise(richer, await this.search(richer, this.now, seconds));
    if (!isBetter(found, this.now) && found.proved === this.now.proved)
      for (const upgrade of spare) this.after.set(upgrade, this.now);
  }

  private async search(
    question: MapQuestion,
    { assignments: known }: Outlook,
    seconds: number,
  ): Promise<Outlook> {
    const { quests, proved } = await planEvening(eveningRequest(question, seconds, known));
    const found = outlookOf(question, quests, proved);
    // An evening that does as well without the upgrade is only a better present one.
    const without = this.now.proved ? null : carriedOver(this.question, found);
    if (without && isBetter(without, this.now)) {
      this.now = without;
      for (const [upgrade, outlook] of this.after) this.record(upgrade, outlook);
    }
    return found;
  }

  private record(upgrade: Upgrade, found: Outlook): void {
    this.after.set(upgrade, this.withoutNoise(upgraded(this.question, upgrade), found));
  }

  /** The present loadouts stay, unless the found ones beat them by more than a longer search might have. */
  private withoutNoise(question: MapQuestion, found: Outlook): Outlook {
    const kept = this.now.proved ? null : carriedOver(question, this.now);
    if (!kept) return found;
    const bar = Math.min(kept.cost, Math.max(this.leastCost, kept.cost * (1 - NOISE)));
    return isBetter(found, { reward: kept.reward, cost: bar }) ? found : kept;
  }
}

/** Every upgrade gets a short search first. If the present evening is proved, the rest of the time goes to proving theirs. */
export async function eveningGains(
  { question, assignments, gap, upgrades: all, seconds }: GainsRequest,
  onProgress?: (soFar: EveningGains) => void,
): Promise<EveningGains> {
  const end = new Deadline(seconds);
  const weighing = new Weighing(question, assignments, gap);
  const upgrades = all.filter((upgrade) => isWeighable(question, upgrade));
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
