// What all runs of the local search share: a gauge for each quest, the scale of the gains, and the dice.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Model, OpenQuest } from '../model.ts';
import { Arsenal } from './arsenal.ts';
import { Gauge, type Trial } from './gauge.ts';
import { outfitOf } from './outfit.ts';
import { Threshold } from './threshold.ts';
import { retuned } from './tuning.ts';

/** For all quests' caches together. Past it, a cache starts again. */
const MOST_CACHED_FACTORS = 200_000;
const LEAST_CACHED_NODES = 50;
const SEED = 1;

export class Workshop {
  private knownArsenal: Arsenal | undefined;
  private readonly threshold: Threshold;
  private readonly starts: ({ gauge: Gauge; bare: Trial } | undefined)[] = [];
  private readonly generator = xoroshiro128plus(SEED);

  constructor(readonly model: Model) {
    this.threshold = new Threshold(model);
  }

  /** Made on first use, since with no open quest the hero may have blanks. */
  get arsenal(): Arsenal {
    return (this.knownArsenal ??= new Arsenal(this.model));
  }

  /** For each quest's cache of survivors. */
  get mostNodes(): number {
    const perNode = this.arsenal.places.targeted + 10;
    return Math.max(LEAST_CACHED_NODES, MOST_CACHED_FACTORS / perNode / this.model.quests.length);
  }

  /** `bare` is the quest in good gear, with no more scrolls. */
  startOf(quest: OpenQuest): { gauge: Gauge; bare: Trial } {
    if (!this.starts[quest.index]) {
      const gauge = new Gauge(this.arsenal, this.threshold, this.model, quest);
      const dressed = retuned(gauge, gauge.measure([], outfitOf(this.arsenal, [])));
      this.starts[quest.index] = { gauge, bare: retuned(gauge, dressed) };
    }
    return this.starts[quest.index]!;
  }

  /** From 0 to below 1. */
  random(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }
}
