// One quest's fight in doubles. It follows the core's steps, and only the core's verdict makes a win real.
import type { Phase } from '../../../core/effect-types.ts';
import type { Loadout } from '../../../core/fight.ts';
import { MAX_WORN, rowById } from '../../../core/plan.ts';
import type { Model, OpenQuest } from '../model.ts';
import { type Arsenal, Factor, NEARLY_ZERO, type Term } from './arsenal.ts';
import { type Outfit, outfitOf } from './outfit.ts';
import { Survivors } from './survivors.ts';
import type { Threshold } from './threshold.ts';

const REMOVAL_PHASES: readonly Phase[] = ['casting', 'kills', 'flight'];
const EARLY_PHASES: readonly Phase[] = ['gold-points', 'gold-percent', 'mixed'];
/** Keeps the margin finite where a product overflows. */
const MOST_MARGIN = 100;
/** Nearer to its limit than this, the reach may decide after one move. */
const SAFE_REACH = 0.5;

/** A loadout with what the gauge has measured of it. Immutable. */
export interface Trial {
  /** Those after the casts, in cast order but for timed weakenings, which take their best moment. */
  scrolls: readonly Term[];
  outfit: Outfit;
  /** By how much the logarithm of the ratio, or of the reach, is above what the chance needs. Below 0 is a shortfall. */
  margin: number;
  survivors: Survivors;
  /** The worst reading, and whether the reach decides under it. */
  reading: number;
  lacksReach: boolean;
  /** Whether nothing but one ratio can decide, so that gains add up. */
  isLinear: boolean;
}

export class Gauge {
  /** After the kills on cast that are cast already. */
  readonly start: Survivors;
  /** The other spells that are cast already, but for timed weakenings. */
  private readonly cast: Term[] = [];
  /** For each reading, of the timed weakenings that are cast already. */
  private castFactors: Factor[];
  private attack = 0;
  private defence = 0;

  constructor(
    readonly arsenal: Arsenal,
    private readonly threshold: Threshold,
    private readonly model: Model,
    readonly quest: OpenQuest,
  ) {
    let start = Survivors.of(arsenal, quest.groups);
    this.castFactors = arsenal.readings.map(() => new Factor(1, 1));
    for (const term of this.termsOf(quest.cast)) {
      if (term.role === 'timed')
        this.castFactors = this.castFactors.map(({ attack, defence }, reading) => {
          const factor = start.factorOf(term, reading);
          return new Factor(attack * factor.attack, defence * factor.defence);
        });
      else if (term.role === 'removal' && term.phase === 'casting') start = start.startingAfter(term);
      else this.cast.push(term);
    }
    this.start = start;
  }

  measure(scrolls: readonly Term[], outfit: Outfit): Trial {
    const spells = this.cast.length > 0 ? this.cast.concat(scrolls) : scrolls;
    const survivors = this.survivorsOf(spells, outfit);
    const trial = {
      scrolls,
      outfit,
      margin: MOST_MARGIN,
      survivors,
      reading: 0,
      lacksReach: false,
      isLinear: false,
    };
    const { threshold, castFactors } = this;
    for (let reading = 0; reading < castFactors.length; reading++) {
      this.workOutHero(spells, outfit, survivors, reading);
      this.multiply(survivors.totals);
      this.multiply(castFactors[reading]!);
      const reach = Math.log(this.attack);
      const ofReach = reach - threshold.leastReach;
      const ofRatio = Math.log(this.attack * this.defence) - threshold.leastRatio(reach);
      const margin = Math.min(ofRatio, ofReach);
      trial.isLinear = castFactors.length === 1 && ofReach > Math.max(ofRatio, 0) + SAFE_REACH;
      if (margin >= trial.margin) continue;
      trial.margin = margin > -MOST_MARGIN ? margin : -MOST_MARGIN;
      trial.reading = reading;
      trial.lacksReach = ofReach < ofRatio;
    }
    return trial;
  }

  /** What a percentage adds to the trial's margin, if the survivors stay the same. */
  gainOf(term: Term, { survivors, reading, lacksReach }: Trial): number {
    const factor = survivors.factorOf(term, reading);
    return lacksReach ? Math.log(factor.attack) : factor.gain;
  }

  /** The loadout must begin with the quest's casts. What has blanks, or is past a limit, is left out. */
  read({ spells, items }: Loadout): Trial {
    const worn = this.arsenal.items.filter(({ item }) => items.includes(item.id)).slice(0, MAX_WORN);
    const room = [...this.quest.limits];
    const scrolls = this.termsOf(spells.slice(this.quest.cast.length)).filter(
      ({ spell }) => room[spell]!-- > 0,
    );
    return this.measure(scrolls, outfitOf(this.arsenal, worn));
  }

  /** Each timed weakening goes right after the kill that leaves its best moment. */
  loadoutOf({ scrolls, outfit }: Trial): Loadout {
    const survivors = this.survivorsOf(this.cast.concat(scrolls), outfit);
    const timedAt = (moment: Survivors): Term[] =>
      scrolls.filter((term) => term.role === 'timed' && survivors.timingOf(term).moment === moment);
    let moment = this.start;
    const order = timedAt(moment);
    for (const term of scrolls.filter(({ role }) => role !== 'timed')) {
      order.push(term);
      if (term.role === 'removal' && term.phase === 'casting')
        order.push(...timedAt((moment = moment.without(term))));
    }
    return {
      spells: [...this.quest.cast, ...order.map(({ effect }) => effect.source.id)],
      items: outfit.items.map(({ item }) => item.id),
    };
  }

  private termsOf(ids: readonly string[]): Term[] {
    const { spells } = this.model.question;
    return ids.flatMap((id) => this.arsenal.spells[spells.indexOf(rowById(spells, id))] ?? []);
  }

  private survivorsOf(spells: readonly Term[], { removals }: Outfit): Survivors {
    let survivors = this.start;
    for (const phase of REMOVAL_PHASES) {
      for (const term of spells)
        if (term.role === 'removal' && term.phase === phase) survivors = survivors.without(term);
      for (const term of removals) if (term.phase === phase) survivors = survivors.without(term);
    }
    return survivors;
  }

  /** Leaves the result in `attack` and `defence`, since this runs too often to make an object. */
  private workOutHero(spells: readonly Term[], outfit: Outfit, survivors: Survivors, reading: number): void {
    this.attack = outfit.attack;
    this.defence = outfit.defence;
    for (const phase of EARLY_PHASES) {
      for (const term of spells) {
        if (term.phase !== phase) continue;
        if (term.role === 'early') this.multiply(survivors.factorOf(term, reading));
        this.attack = Math.max(this.attack + term.attack, 0);
        this.defence = Math.max(this.defence + term.defence, 0);
      }
    }
    this.attack ||= NEARLY_ZERO;
    this.defence ||= NEARLY_ZERO;
    for (const term of spells)
      if (term.role === 'late' || term.role === 'timed') this.multiply(survivors.factorOf(term, reading));
    for (const term of outfit.percentages) this.multiply(survivors.factorOf(term, reading));
  }

  private multiply({ attack, defence }: Factor): void {
    this.attack *= attack;
    this.defence *= defence;
  }
}
