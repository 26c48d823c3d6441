// The hero's spells and gear in doubles, as every quest of the local search sees them.
import { isFilledIn } from '../../../core/blanks.ts';
import { addsPoints, multiplies, type Phase, ruleOf } from '../../../core/effect-types.ts';
import { itemEffects, passiveEffects, spellEffect } from '../../../core/effects.ts';
import { fightAgainst, NO_LOADOUT } from '../../../core/fight.ts';
import { usableItems } from '../../../core/gear.ts';
import type { Presence } from '../../../core/horde.ts';
import { phaseOf } from '../../../core/phases.ts';
import type { Item, Stats } from '../../../core/plan.ts';
import { distinctIn, readingsOf, type Rules } from '../../../core/rules.ts';
import { withReserve } from '../../../core/safety.ts';
import { type Estimate, estimates } from '../../solver/estimate.ts';
import { type EstimatedEffect, removes } from '../../solver/problem.ts';
import { factorsOf } from '../../solver/scenario.ts';
import type { EveningModel } from '../model.ts';

/** The stand-in for a figure of 0, which keeps every logarithm finite. */
export const NEARLY_ZERO = 1e-9;

/**
 * A percentage of either side, as the factors on the hero's stats that give the same result. Only the ratio
 * U×O / u×o and the reach U / o count, so halving the quest's defence is as good as doubling his attack.
 */
export class Factor implements Stats {
  /** The amount that this factor adds to the logarithm of the ratio. */
  readonly gain: number;

  constructor(
    readonly attack: number,
    readonly defence: number,
  ) {
    this.gain = Math.log(attack * defence);
  }

  static ofHero({ attack, defence }: Stats<Estimate>): Factor {
    return new Factor(Math.max(attack.value, NEARLY_ZERO), Math.max(defence.value, NEARLY_ZERO));
  }

  static ofQuest(stats: Stats<Estimate>): Factor {
    const { attack, defence } = Factor.ofHero(stats);
    return new Factor(1 / defence, 1 / attack);
  }

  static of(effect: EstimatedEffect, presence: Presence<Estimate> | null, rules: Rules): Factor {
    const factors = factorsOf(effect, presence, rules);
    return ruleOf(effect).side === 'hero' ? Factor.ofHero(factors) : Factor.ofQuest(factors);
  }
}

/** An `early` percentage is applied before some points. A `timed` one depends on who is alive when it is cast. */
type Role = 'removal' | 'points' | 'early' | 'timed' | 'late';

/** One effect in doubles. `attack` and `defence` are the points that it adds, if any. */
export interface EffectEntry extends Stats {
  effect: EstimatedEffect;
  phase: Phase;
  role: Role;
  /** The spell's index in the question, or -1 for a passive effect. */
  spell: number;
  /** The effect's index among the removals, or among the targeted percentages. Caches are keyed by it. */
  place: number;
  /** The factor of a percentage with no target, which is the same against any monsters. */
  invariant: Factor | null;
  /** Whether the effect's gain is the same whatever else is cast, once the survivors are known. */
  isAdditive: boolean;
}

/** One item in doubles. `attack` and `defence` are the sums of its points. */
export interface ItemEntry extends Stats {
  item: Item;
  position: number;
  percentages: EffectEntry[];
  removals: EffectEntry[];
}

export class EffectTable {
  /** The readings of the rules that give different figures. The luck rule changes no figure. */
  readonly readings: Rules[];
  /** The spells in the question's order. A spell with blanks is undefined. */
  readonly spells: (EffectEntry | undefined)[];
  readonly items: ItemEntry[];
  /** The hero's base figures, with his abilities and advisors. */
  readonly innate: Omit<ItemEntry, 'item' | 'position'>;
  readonly places = { removals: 0, targeted: 0 };

  /** The model must have a quest, since only then is the hero sure to have no blanks. */
  constructor({ question }: EveningModel) {
    const fight = withReserve(fightAgainst(question, [], NO_LOADOUT), question.safety.reserve);
    this.readings = distinctIn('figures', readingsOf(fight.rules, question.safety.allReadings));
    this.spells = question.spells.map((spell, index) =>
      isFilledIn(spell) ? this.entryOf(spellEffect(estimates, spell), index) : undefined,
    );
    this.items = usableItems(question.items).map((item, position) => ({
      item,
      position,
      ...this.sumOf(itemEffects(estimates, item)),
    }));
    this.innate = this.sumOf(passiveEffects(estimates, fight));
    this.innate.attack += question.hero.attack!;
    this.innate.defence += question.hero.defence!;
  }

  private sumOf(effects: readonly EstimatedEffect[]): EffectTable['innate'] {
    const entries = effects.map((effect) => this.entryOf(effect, -1));
    return {
      attack: entries.reduce((sum, { attack }) => sum + attack, 0),
      defence: entries.reduce((sum, { defence }) => sum + defence, 0),
      percentages: entries.filter(({ role }) => role === 'late'),
      removals: entries.filter(({ role }) => role === 'removal'),
    };
  }

  private entryOf(effect: EstimatedEffect, spell: number): EffectEntry {
    const phase = phaseOf(effect);
    const role = roleOf(effect, phase);
    const [attack, defence] = [effect.attack.value, effect.defence.value];
    const isTargeted = multiplies(effect) && effect.target !== null;
    return {
      effect,
      phase,
      role,
      spell,
      attack: role === 'points' ? attack : 0,
      defence: role === 'points' ? defence : 0,
      place: role === 'removal' ? this.places.removals++ : isTargeted ? this.places.targeted++ : -1,
      invariant: multiplies(effect) && !isTargeted ? Factor.of(effect, null, this.readings[0]!) : null,
      // A neutral percentage with no downside is cast after all points, and so multiplies everything.
      isAdditive:
        multiplies(effect) && (role !== 'early' || (phase === 'mixed' && attack >= 0 && defence >= 0)),
    };
  }
}

function roleOf(effect: EstimatedEffect, phase: Phase): Role {
  if (removes(effect)) return 'removal';
  if (addsPoints(effect)) return 'points';
  if (phase === 'gold-percent' || phase === 'mixed') return 'early';
  return phase === 'casting' && effect.target ? 'timed' : 'late';
}
