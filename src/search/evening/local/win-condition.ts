// The least ratio and reach that give the asked chance. All figures here are logarithms.
import { rollsNeeded, rollsWonAt } from '../../../core/judgement.ts';
import { countRolls, luckSpread } from '../../../core/luck.ts';
import { distinctIn, readingsOf, withDefaults } from '../../../core/rules.ts';
import { leastLog } from '../../solver/least-log.ts';
import type { EveningModel } from '../model.ts';

/** This allowance keeps a win in doubles a win in decimals. */
const EPSILON = 1e-9;
/** The reach is rounded down to multiples of this, so that the least ratio can be cached for each. */
const REACH_STEP = 0.002;

export class WinCondition {
  readonly leastReach: number;
  /** A reach this far above the least one loses no roll to the attack rule. */
  private readonly ampleReach: number;
  private readonly isEnough: (ratio: number, reach: number) => boolean;
  private readonly leastRatios: (number | undefined)[] = [];

  constructor({ question }: EveningModel) {
    const { chance, allReadings } = question.safety;
    const tests = distinctIn('rolls', readingsOf(withDefaults(question.rules), allReadings)).map((rules) => ({
      rules,
      rolls: rollsNeeded(chance, countRolls(rules)),
    }));
    this.ampleReach = Math.log(luckSpread(withDefaults(question.rules)));
    this.isEnough = (ratio, reach) =>
      tests.every(({ rules, rolls }) => rollsWonAt(Math.exp(ratio), Math.exp(reach), rules) >= rolls);
    this.leastReach = leastLog((reach) => this.isEnough(Infinity, reach), [-100, 10]).enough + EPSILON;
  }

  /** The least ratio that is enough at this reach. A reach that is too low counts as the least one. */
  leastRatio(reach: number): number {
    const step = Math.floor(Math.max(0, Math.min(reach - this.leastReach, this.ampleReach)) / REACH_STEP);
    return (this.leastRatios[step] ??= this.leastRatioAt(this.leastReach + step * REACH_STEP));
  }

  private leastRatioAt(reach: number): number {
    return leastLog((ratio) => this.isEnough(ratio, reach)).enough + EPSILON;
  }
}
