// Decides which quests to fight. Sets of quests race in short runs of annealing, and the contenders get long ones.
import { usableBy } from '../model.ts';
import { type Allotment, Annealing, JUST_BELOW, type Schedule } from './annealing.ts';
import { QuestSets, type QuestSet } from './quest-sets.ts';
import type { Workshop } from './workshop.ts';

/** First temperatures. A scroll with a huge gain stays in the wrong quest at all but the hottest. */
const HOT = 0.6;
const FROM_LEADER = 0.1;
/** A set's long runs take these in turn. */
const WARM = [0.03, 0.018, 0.06, 0.03];
const SHORT_STEPS_PER_SCROLL = 36;
/** The lengths of long runs are multiples of a short run. */
const FIRST_LONG_RUN = 4;
const LONGEST_RUN = 100;
const GROWTH = 2.5;
const LEAST_STRIDE = 2;
const FIRST_NEWCOMERS = 16;
/** After the first round, short runs get this share of the steps of one long run. */
const NEWCOMERS_SHARE = 0.3;
/** The race ends after this many idle steps, times the cube of the leader's number of scrolls. */
const PATIENCE = 3;
const MOST_COUNTED_SCROLLS = 120;

interface Contender extends QuestSet {
  last: Allotment | null;
  best: Allotment | null;
  price: number;
  shortfall: number;
  thrift: number;
  longRuns: number;
}

export interface Listener {
  /** An evening that is no worse than any before. */
  onLead(this: void, allotment: Allotment): void;
  isOver(this: void): boolean;
}

export class Race {
  private readonly contenders = new Map<QuestSet, Contender>();
  private leader: Contender | null = null;
  private readonly shortSteps: number;
  /** Since the lead last changed. */
  private idleSteps = 0;

  constructor(
    private readonly workshop: Workshop,
    private readonly sets: QuestSets,
    private readonly listener: Listener,
  ) {
    const { stock, quests } = workshop.model;
    this.shortSteps = SHORT_STEPS_PER_SCROLL * usableBy(quests, stock).reduce((all, count) => all + count, 1);
  }

  /** Each set's last and best. */
  get allotments(): Allotment[] {
    return [...this.contenders.values()].flatMap(({ last, best }) =>
      [last, best].filter((each) => each !== null),
    );
  }

  run(known: Allotment): void {
    if (known.size > 0) {
      const contender = this.contenderFor(this.sets.of([...known.keys()]));
      contender.last = known;
      this.runLong(contender, FIRST_LONG_RUN * GROWTH);
    }
    this.bisect();
    this.climb();
    for (let round = 0; !this.isOver; round++) {
      const length = Math.min(LONGEST_RUN, FIRST_LONG_RUN * GROWTH ** round);
      for (
        let count = round === 0 ? FIRST_NEWCOMERS : length * NEWCOMERS_SHARE;
        count > 0 && !this.isOver;
        count--
      )
        this.runShort(this.sets.next(this.leader ?? this.sets.of([])));
      for (const contender of this.finalists(round))
        if (!this.isOver && contender.reward >= (this.leader?.reward ?? 0)) this.runLong(contender, length);
    }
    this.keep(known);
  }

  /** Equal evenings are common. One that leaves the known wins as they are spares the player a new list. */
  private keep(known: Allotment): void {
    const { best, price } = this.leader ?? {};
    if (!best || this.listener.isOver()) return;
    const { stock, costs } = this.workshop.model;
    const kept = new Map([...known].filter(([quest, { margin }]) => margin >= 0 && best.has(quest)));
    const rest = new Map([...best].filter(([quest]) => !kept.has(quest)));
    const taken = [...kept.values()].flatMap(({ scrolls }) => scrolls.map(({ spell }) => spell));
    const left = stock.map((count, spell) => count - taken.filter((each) => each === spell).length);
    if (kept.size === 0 || rest.size === 0 || left.some((count) => count < 0)) return;
    const schedule = { steps: FIRST_LONG_RUN * this.shortSteps, heat: FROM_LEADER, thrift: 1 };
    const found = new Annealing(this.workshop, { stock: left, prices: costs }, rest).run(
      schedule,
      this.listener.isOver,
    );
    const total = taken.reduce((all, spell) => all + costs[spell]!, found.price);
    if (found.best && total * JUST_BELOW <= price!) this.listener.onLead(new Map([...kept, ...found.best]));
  }

  /** The more scrolls an evening takes, the longer a better one can hide. */
  private get isOver(): boolean {
    const scrolls = [...(this.leader?.best?.values() ?? [])].reduce(
      (all, trial) => all + trial.scrolls.length,
      0,
    );
    const patience = Math.max(
      FIRST_NEWCOMERS * this.shortSteps,
      PATIENCE * Math.min(scrolls, MOST_COUNTED_SCROLLS) ** 3,
    );
    return this.idleSteps > patience || this.listener.isOver();
  }

  /** Finds about how many of the best bargains can be won together. */
  private bisect(): void {
    let [won, lost] = [0, this.sets.bargains.length + 1];
    while (lost - won > 1 && !this.listener.isOver()) {
      const size = (won + lost + 1) >> 1;
      const set = this.sets.of(this.sets.bargains.slice(0, size));
      const isWon = set.reward < (this.leader?.reward ?? 0) || this.runShort(set).best;
      if (isWon) won = size;
      else lost = size;
    }
  }

  /** On a large map one unlucky run ends the halving far too low, so the leader takes on further bargains in strides. */
  private climb(): void {
    for (let stride = this.sets.bargains.length >> 3; stride >= LEAST_STRIDE && !this.listener.isOver();) {
      const { quests = [], reward = 0 } = this.leader ?? {};
      const more = this.sets.bargains.filter((quest) => !quests.includes(quest)).slice(0, stride);
      if (more.length > 0) this.runShort(this.sets.of([...quests, ...more]));
      if ((this.leader?.reward ?? 0) === reward) stride = Math.floor(stride * 0.7);
    }
  }

  /** Sets with more reward that nearly win, and sets with as much that are nearly as cheap. Each round admits fewer. */
  private finalists(round: number): Contender[] {
    const { reward = 0, price = 0 } = this.leader ?? {};
    const narrowing = 0.6 ** round;
    const [mostShortfall, mostPrice] = [
      Math.max(0.35, 2 * narrowing),
      price * (1 + Math.max(0.012, 0.08 * narrowing)),
    ];
    const ranked = [...this.contenders.values()].sort(
      (a, b) => a.shortfall - b.shortfall || a.price - b.price || 0,
    );
    const places = Math.max(2, 8 >> round);
    const richer = ranked.filter((each) => each.reward > reward && each.shortfall < mostShortfall);
    const asRich = ranked.filter(
      (each) =>
        each.reward === reward &&
        (each.best ? each.price <= mostPrice : round < 2 && each.shortfall < mostShortfall / 2),
    );
    return [...richer.slice(0, places), ...asRich.slice(0, places + 1)];
  }

  /** A set's first run begins from the leader's scrolls, and each later one from none. */
  private runShort(set: QuestSet): Contender {
    const contender = this.contenderFor(set);
    const from = set.tries++ === 0 ? this.leader?.best : null;
    const start = new Map(
      set.quests.map((quest) => [quest, from?.get(quest) ?? this.workshop.startOf(quest).bare]),
    );
    this.anneal(
      contender,
      start,
      { steps: this.shortSteps, heat: from ? FROM_LEADER : HOT, thrift: 1 },
      true,
    );
    return contender;
  }

  private runLong(contender: Contender, length: number): void {
    const heat = WARM[contender.longRuns++ % WARM.length]!;
    this.anneal(
      contender,
      contender.last!,
      { steps: length * this.shortSteps, heat, thrift: contender.thrift },
      false,
    );
  }

  private anneal(contender: Contender, start: Allotment, schedule: Schedule, isRestart: boolean): void {
    const { stock, costs } = this.workshop.model;
    const outcome = new Annealing(this.workshop, { stock, prices: costs }, start).run(
      schedule,
      this.listener.isOver,
    );
    this.idleSteps += schedule.steps;
    const isCheaper = outcome.price < contender.price * JUST_BELOW;
    if (!isRestart || isCheaper || outcome.shortfall < contender.shortfall) {
      contender.last = outcome.last;
      contender.thrift = outcome.thrift;
    }
    contender.shortfall = Math.min(contender.shortfall, outcome.shortfall);
    if (!outcome.best) return this.salvage(outcome.last);
    if (!isCheaper) return;
    contender.best = outcome.best;
    contender.price = outcome.price;
    const { leader } = this;
    if (
      leader &&
      leader !== contender &&
      (contender.reward - leader.reward || leader.price - contender.price) <= 0
    )
      return;
    this.leader = contender;
    this.idleSteps = 0;
    this.listener.onLead(outcome.best);
  }

  /** A run that leaves some quests short still wins the others, which on a large map may take the lead. */
  private salvage(last: Allotment): void {
    const won = new Map([...last].filter(([, { margin }]) => margin >= 0));
    const set = this.sets.of([...won.keys()]);
    if (won.size < last.size && set.reward > (this.leader?.reward ?? 0))
      this.anneal(
        this.contenderFor(set),
        won,
        { steps: this.shortSteps / 4, heat: WARM[1]!, thrift: 1 },
        true,
      );
  }

  private contenderFor(set: QuestSet): Contender {
    if (!this.contenders.has(set))
      this.contenders.set(set, {
        ...set,
        last: null,
        best: null,
        price: Infinity,
        shortfall: Infinity,
        thrift: 1,
        longRuns: 0,
      });
    return this.contenders.get(set)!;
  }
}
