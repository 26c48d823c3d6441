// The state that all annealing runs have in common: the effect table, the evaluators and the random numbers.
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { EveningModel, ModelQuest } from '../model.ts';
import { EffectTable } from './effect-table.ts';
import { Evaluator, type Evaluation } from './evaluator.ts';
import { outfitOf } from './outfit.ts';
import { WinCondition } from './win-condition.ts';
import { retuned } from './tuning.ts';

/** The size limit of all quests' caches together. A cache that outgrows its part is cleared. */
const MOST_CACHED_FACTORS = 200_000;
const LEAST_CACHED_NODES = 50;
const SEED = 1;

export class LocalContext {
  private knownTable: EffectTable | undefined;
  private readonly condition: WinCondition;
  private readonly starts: ({ evaluator: Evaluator; bare: Evaluation } | undefined)[] = [];
  private readonly generator = xoroshiro128plus(SEED);

  constructor(readonly model: EveningModel) {
    this.condition = new WinCondition(model);
  }

  /** The table is built on first use, since the hero may have blanks when there is no quest. */
  get table(): EffectTable {
    return (this.knownTable ??= new EffectTable(this.model));
  }

  get mostNodes(): number {
    const perNode = this.table.places.targeted + 10;
    return Math.max(LEAST_CACHED_NODES, MOST_CACHED_FACTORS / perNode / this.model.quests.length);
  }

  /** The quest's evaluator, and in `bare` its evaluation in good gear with no further scrolls. */
  startOf(quest: ModelQuest): { evaluator: Evaluator; bare: Evaluation } {
    if (!this.starts[quest.index]) {
      const evaluator = new Evaluator(this.table, this.condition, this.model, quest);
      const equipped = retuned(evaluator, evaluator.evaluate([], outfitOf(this.table, [])));
      this.starts[quest.index] = { evaluator, bare: retuned(evaluator, equipped) };
    }
    return this.starts[quest.index]!;
  }

  /** A seeded random number from 0 to below 1. */
  random(): number {
    return (this.generator.next() >>> 0) / 2 ** 32;
  }
}
