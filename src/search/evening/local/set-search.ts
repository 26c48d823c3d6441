// Decides which quests to fight. Many sets of quests get short annealing runs, and the promising ones get long runs.
import { usableBy } from '../model.ts';
import { type Allocation, Annealing, JUST_BELOW, type Schedule } from './annealing.ts';
import { QuestSets, type QuestSet } from './quest-sets.ts';
import type { LocalContext } from './local-context.ts';

/** Start temperatures. A scroll with a huge gain stays in the wrong quest at all but the hottest. */
const HOT = 0.6;
const FROM_BEST = 0.1;
/** A set's long runs start at these temperatures in turn. */
const WARM = [0.03, 0.018, 0.06, 0.03];
const SHORT_STEPS_PER_SCROLL = 36;
/** The lengths of long runs are multiples of a short run. */
const FIRST_LONG_RUN = 4;
const LONGEST_RUN = 100;
const GROWTH = 2.5;
const LEAST_STRIDE = 2;
const FIRST_SHORT_RUNS = 16;
/** Short runs get this fraction of the steps of one long run, in each round after the first. */
const SHORT_RUNS_FRACTION = 0.3;
/** The search ends after this many idle steps, times the cube of the best set's number of scrolls. */
const PATIENCE = 3;
const MOST_COUNTED_SCROLLS = 120;

interface SetRecord extends QuestSet {
  last: Allocation | null;
  best: Allocation | null;
  price: number;
  shortfall: number;
  priceWeight: number;
  longRuns: number;
}

export interface SetSearchListener {
  /** Receives an evening that is no worse than any before. */
  onBest(this: void, allocation: Allocation): void;
  isOver(this: void): boolean;
}

export class SetSearch {
  private readonly records = new Map<QuestSet, SetRecord>();
  private bestSet: SetRecord | null = null;
  private readonly shortSteps: number;
  /** The steps since the best evening last improved. */
  private idleSteps = 0;

  constructor(
    private readonly local: LocalContext,
    private readonly sets: QuestSets,
    private readonly listener: SetSearchListener,
  ) {
    const { stock, quests } = local.model;
    this.shortSteps = SHORT_STEPS_PER_SCROLL * usableBy(quests, stock).reduce((all, count) => all + count, 1);
  }

  get allocations(): Allocation[] {
    return [...this.records.values()].flatMap(({ last, best }) =>
      [last, best].filter((each) => each !== null),
    );
  }

  run(known: Allocation): void {
    if (known.size > 0) {
      const record = this.recordOf(this.sets.of([...known.keys()]));
      record.last = known;
      this.runLong(record, FIRST_LONG_RUN * GROWTH);
    }
    this.bisect();
    this.extend();
    for (let round = 0; !this.isOver; round++) {
      const length = Math.min(LONGEST_RUN, FIRST_LONG_RUN * GROWTH ** round);
      for (
        let count = round === 0 ? FIRST_SHORT_RUNS : length * SHORT_RUNS_FRACTION;
        count > 0 && !this.isOver;
        count--
      )
        this.runShort(this.sets.next(this.bestSet ?? this.sets.of([])));
      for (const record of this.promisingSets(round))
        if (!this.isOver && record.reward >= (this.bestSet?.reward ?? 0)) this.runLong(record, length);
    }
    this.keepKnownWins(known);
  }

  /** Prefers an equally good evening that leaves the known wins alone, which spares the player a new list. */
  private keepKnownWins(known: Allocation): void {
    const { best, price } = this.bestSet ?? {};
    if (!best || this.listener.isOver()) return;
    const { stock, costs } = this.local.model;
    const kept = new Map([...known].filter(([quest, { margin }]) => margin >= 0 && best.has(quest)));
    const rest = new Map([...best].filter(([quest]) => !kept.has(quest)));
    const taken = [...kept.values()].flatMap(({ scrolls }) => scrolls.map(({ spell }) => spell));
    const left = stock.map((count, spell) => count - taken.filter((each) => each === spell).length);
    if (kept.size === 0 || rest.size === 0 || left.some((count) => count < 0)) return;
    const schedule = { steps: FIRST_LONG_RUN * this.shortSteps, startTemperature: FROM_BEST, priceWeight: 1 };
    const found = new Annealing(this.local, { stock: left, prices: costs }, rest).run(
      schedule,
      this.listener.isOver,
    );
    const total = taken.reduce((all, spell) => all + costs[spell]!, found.price);
    if (found.best && total * JUST_BELOW <= price!) this.listener.onBest(new Map([...kept, ...found.best]));
  }

  /** The search waits longer when an evening takes more scrolls, since a better one is then harder to find. */
  private get isOver(): boolean {
    const scrolls = [...(this.bestSet?.best?.values() ?? [])].reduce(
      (all, evaluation) => all + evaluation.scrolls.length,
      0,
    );
    const patience = Math.max(
      FIRST_SHORT_RUNS * this.shortSteps,
      PATIENCE * Math.min(scrolls, MOST_COUNTED_SCROLLS) ** 3,
    );
    return this.idleSteps > patience || this.listener.isOver();
  }

  /** Finds about how many of the highest-ranked quests can be won together. */
  private bisect(): void {
    let [won, lost] = [0, this.sets.ranking.length + 1];
    while (lost - won > 1 && !this.listener.isOver()) {
      const size = (won + lost + 1) >> 1;
      const set = this.sets.of(this.sets.ranking.slice(0, size));
      const isWon = set.reward < (this.bestSet?.reward ?? 0) || this.runShort(set).best;
      if (isWon) won = size;
      else lost = size;
    }
  }

  /** Extends the best set in strides, since on a large map one unlucky run ends the bisection far too low. */
  private extend(): void {
    for (let stride = this.sets.ranking.length >> 3; stride >= LEAST_STRIDE && !this.listener.isOver();) {
      const { quests = [], reward = 0 } = this.bestSet ?? {};
      const more = this.sets.ranking.filter((quest) => !quests.includes(quest)).slice(0, stride);
      if (more.length > 0) this.runShort(this.sets.of([...quests, ...more]));
      if ((this.bestSet?.reward ?? 0) === reward) stride = Math.floor(stride * 0.7);
    }
  }

  /** Sets with more reward that nearly win, or with equal reward and nearly as cheap. Each round admits fewer. */
  private promisingSets(round: number): SetRecord[] {
    const { reward = 0, price = 0 } = this.bestSet ?? {};
    const narrowing = 0.6 ** round;
    const [mostShortfall, mostPrice] = [
      Math.max(0.35, 2 * narrowing),
      price * (1 + Math.max(0.012, 0.08 * narrowing)),
    ];
    const ranked = [...this.records.values()].sort(
      (a, b) => a.shortfall - b.shortfall || a.price - b.price || 0,
    );
    const places = Math.max(2, 8 >> round);
    const moreReward = ranked.filter((each) => each.reward > reward && each.shortfall < mostShortfall);
    const sameReward = ranked.filter(
      (each) =>
        each.reward === reward &&
        (each.best ? each.price <= mostPrice : round < 2 && each.shortfall < mostShortfall / 2),
    );
    return [...moreReward.slice(0, places), ...sameReward.slice(0, places + 1)];
  }

  /** A set's first short run starts from the best set's scrolls, and each later one from no scrolls. */
  private runShort(set: QuestSet): SetRecord {
    const record = this.recordOf(set);
    const from = set.tries++ === 0 ? this.bestSet?.best : null;
    const start = new Map(
      set.quests.map((quest) => [quest, from?.get(quest) ?? this.local.startOf(quest).bare]),
    );
    this.anneal(
      record,
      start,
      { steps: this.shortSteps, startTemperature: from ? FROM_BEST : HOT, priceWeight: 1 },
      true,
    );
    return record;
  }

  private runLong(record: SetRecord, length: number): void {
    const startTemperature = WARM[record.longRuns++ % WARM.length]!;
    this.anneal(
      record,
      record.last!,
      { steps: length * this.shortSteps, startTemperature, priceWeight: record.priceWeight },
      false,
    );
  }

  private anneal(record: SetRecord, start: Allocation, schedule: Schedule, isRestart: boolean): void {
    const { stock, costs } = this.local.model;
    const outcome = new Annealing(this.local, { stock, prices: costs }, start).run(
      schedule,
      this.listener.isOver,
    );
    this.idleSteps += schedule.steps;
    const isCheaper = outcome.price < record.price * JUST_BELOW;
    if (!isRestart || isCheaper || outcome.shortfall < record.shortfall) {
      record.last = outcome.last;
      record.priceWeight = outcome.priceWeight;
    }
    record.shortfall = Math.min(record.shortfall, outcome.shortfall);
    if (!outcome.best) return this.annealWonSubset(outcome.last);
    if (!isCheaper) return;
    record.best = outcome.best;
    record.price = outcome.price;
    const { bestSet } = this;
    if (
      bestSet &&
      bestSet !== record &&
      (record.reward - bestSet.reward || bestSet.price - record.price) <= 0
    )
      return;
    this.bestSet = record;
    this.idleSteps = 0;
    this.listener.onBest(outcome.best);
  }

  /** A run that leaves some quests short still wins the others, which on a large map may be the best set. */
  private annealWonSubset(last: Allocation): void {
    const won = new Map([...last].filter(([, { margin }]) => margin >= 0));
    const set = this.sets.of([...won.keys()]);
    if (won.size < last.size && set.reward > (this.bestSet?.reward ?? 0))
      this.anneal(
        this.recordOf(set),
        won,
        { steps: this.shortSteps / 4, startTemperature: WARM[1]!, priceWeight: 1 },
        true,
      );
  }

  private recordOf(set: QuestSet): SetRecord {
    if (!this.records.has(set))
      this.records.set(set, {
        ...set,
        last: null,
        best: null,
        price: Infinity,
        shortfall: Infinity,
        priceWeight: 1,
        longRuns: 0,
      });
    return this.records.get(set)!;
  }
}
