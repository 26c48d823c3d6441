// Evaluates one quest's fight in doubles. It follows the core's steps, but only the core's verdict makes a win real.
import type { Phase } from '../../../core/effect-types.ts';
import type { Loadout } from '../../../core/fight.ts';
import { MAX_WORN, rowById } from '../../../core/plan.ts';
import type { EveningModel, ModelQuest } from '../model.ts';
import { type EffectTable, Factor, NEARLY_ZERO, type EffectEntry } from './effect-table.ts';
import { type Outfit, outfitOf } from './outfit.ts';
import { Survivors } from './survivors.ts';
import type { WinCondition } from './win-condition.ts';

const REMOVAL_PHASES: readonly Phase[] = ['casting', 'kills', 'flight'];
const EARLY_PHASES: readonly Phase[] = ['gold-points', 'gold-percent', 'mixed'];
/** This cap keeps the margin finite where a product overflows. */
const MOST_MARGIN = 100;
/** A reach that is nearer to its limit than this may decide the fight after one move. */
const SAFE_REACH = 0.5;

/** An immutable loadout with its evaluation. */
export interface Evaluation {
  /** The spells still to cast, in order. A timed weakening counts at its best moment, wherever it stands here. */
  scrolls: readonly EffectEntry[];
  outfit: Outfit;
  /** The lead of the log ratio, or of the log reach, over what the chance needs. A margin below 0 is a shortfall. */
  margin: number;
  survivors: Survivors;
  /** The worst reading. `lacksReach` says whether the reach decides under it. */
  reading: number;
  lacksReach: boolean;
  /** Whether the reach decides under no reading, so that gains add up. */
  isLinear: boolean;
}

export class Evaluator {
  /** The monsters that are left after the kills on cast that are cast already. */
  readonly start: Survivors;
  /** The spells that are cast already, without kills on cast and timed weakenings. */
  private readonly cast: EffectEntry[] = [];
  /** The product of the timed weakenings that are cast already, under each reading. */
  private castFactors: Factor[];
  private attack = 0;
  private defence = 0;

  constructor(
    readonly table: EffectTable,
    private readonly condition: WinCondition,
    private readonly model: EveningModel,
    readonly quest: ModelQuest,
  ) {
    let start = Survivors.of(table, quest.groups);
    this.castFactors = table.readings.map(() => new Factor(1, 1));
    for (const entry of this.entriesOf(quest.cast)) {
      if (entry.role === 'timed')
        this.castFactors = this.castFactors.map(({ attack, defence }, reading) => {
          const factor = start.factorOf(entry, reading);
          return new Factor(attack * factor.attack, defence * factor.defence);
        });
      else if (entry.role === 'removal' && entry.phase === 'casting') start = start.startingAfter(entry);
      else this.cast.push(entry);
    }
    this.start = start;
  }

  evaluate(scrolls: readonly EffectEntry[], outfit: Outfit): Evaluation {
    const spells = this.cast.length > 0 ? this.cast.concat(scrolls) : scrolls;
    const survivors = this.survivorsOf(spells, outfit);
    const evaluation = {
      scrolls,
      outfit,
      margin: MOST_MARGIN,
      survivors,
      reading: 0,
      lacksReach: false,
      isLinear: true,
    };
    const { condition, castFactors } = this;
    for (let reading = 0; reading < castFactors.length; reading++) {
      this.setHero(spells, outfit, survivors, reading);
      this.multiply(survivors.totals);
      this.multiply(castFactors[reading]!);
      const reach = Math.log(this.attack);
      const ofReach = reach - condition.leastReach;
      const ofRatio = Math.log(this.attack * this.defence) - condition.leastRatio(reach);
      const margin = Math.min(ofRatio, ofReach);
      evaluation.isLinear &&= ofReach > Math.max(ofRatio, 0) + SAFE_REACH;
      if (margin >= evaluation.margin) continue;
      evaluation.margin = margin > -MOST_MARGIN ? margin : -MOST_MARGIN;
      evaluation.reading = reading;
      evaluation.lacksReach = ofReach < ofRatio;
    }
    return evaluation;
  }

  /** The margin that a percentage adds, if the survivors stay the same. */
  gainOf(entry: EffectEntry, { survivors, reading, lacksReach }: Evaluation): number {
    const factor = survivors.factorOf(entry, reading);
    return lacksReach ? Math.log(factor.attack) : factor.gain;
  }

  /** The loadout must begin with the quest's casts. Spells and items with blanks, or past a limit, are left out. */
  evaluateLoadout({ spells, items }: Loadout): Evaluation {
    const worn = this.table.items.filter(({ item }) => items.includes(item.id)).slice(0, MAX_WORN);
    const room = [...this.quest.limits];
    const scrolls = this.entriesOf(spells.slice(this.quest.cast.length)).filter(
      ({ spell }) => room[spell]!-- > 0,
    );
    return this.evaluate(scrolls, outfitOf(this.table, worn));
  }

  /** The loadout in real cast order, with each timed weakening right after the kill that leaves its best moment. */
  loadoutOf({ scrolls, outfit }: Evaluation): Loadout {
    const survivors = this.survivorsOf(this.cast.concat(scrolls), outfit);
    const timedAt = (moment: Survivors): EffectEntry[] =>
      scrolls.filter((entry) => entry.role === 'timed' && survivors.bestMomentOf(entry).survivors === moment);
    let moment = this.start;
    const order = timedAt(moment);
    for (const entry of scrolls.filter(({ role }) => role !== 'timed')) {
      order.push(entry);
      if (entry.role === 'removal' && entry.phase === 'casting')
        order.push(...timedAt((moment = moment.without(entry))));
    }
    return {
      spells: [...this.quest.cast, ...order.map(({ effect }) => effect.source.id)],
      items: outfit.items.map(({ item }) => item.id),
    };
  }

  private entriesOf(ids: readonly string[]): EffectEntry[] {
    const { spells } = this.model.question;
    return ids.flatMap((id) => this.table.spells[spells.indexOf(rowById(spells, id))] ?? []);
  }

  private survivorsOf(spells: readonly EffectEntry[], { removals }: Outfit): Survivors {
    let survivors = this.start;
    for (const phase of REMOVAL_PHASES) {
      for (const entry of spells)
        if (entry.role === 'removal' && entry.phase === phase) survivors = survivors.without(entry);
      for (const entry of removals) if (entry.phase === phase) survivors = survivors.without(entry);
    }
    return survivors;
  }

  /** Sets `attack` and `defence` to the hero's stats. This runs too often to allocate an object for them. */
  private setHero(
    spells: readonly EffectEntry[],
    outfit: Outfit,
    survivors: Survivors,
    reading: number,
  ): void {
    this.attack = outfit.attack;
    this.defence = outfit.defence;
    for (const phase of EARLY_PHASES) {
      for (const entry of spells) {
        if (entry.phase !== phase) continue;
        if (entry.role === 'early') this.multiply(survivors.factorOf(entry, reading));
        this.attack = Math.max(this.attack + entry.attack, 0);
        this.defence = Math.max(this.defence + entry.defence, 0);
      }
    }
    this.attack ||= NEARLY_ZERO;
    this.defence ||= NEARLY_ZERO;
    for (const entry of spells)
      if (entry.role === 'late' || entry.role === 'timed') this.multiply(survivors.factorOf(entry, reading));
    for (const entry of outfit.percentages) this.multiply(survivors.factorOf(entry, reading));
  }

  private multiply({ attack, defence }: Factor): void {
    this.attack *= attack;
    this.defence *= defence;
  }
}
