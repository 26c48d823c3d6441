// The test behind every cut by a bound: could any completion of this label improve on the goal?
import { rollsWonAt } from '../../core/judgement.ts';
import { countRolls } from '../../core/luck.ts';
import { agreeOn, distinctIn } from '../../core/rules.ts';
import { allRolls } from './candidate.ts';
import { LOG_TOLERANCE } from './gain.ts';
import type { Goal, Improvement } from './goals.ts';
import { leastLog } from './least-log.ts';
import { copiesOf, type FightModel } from './problem.ts';
import type { AxisBounds } from './upper-bound.ts';

/** An improvement in the units and logarithms that the bounds use. */
interface Cutoff extends Improvement {
  maxUnits: number;
  /** The least log ratio, under every reading, of a loadout that makes this improvement. */
  leastLog: number;
}

/** The most rolls that a gain with these logarithms wins. With no axes for the reach, the ratio alone counts. */
function rollsAt({ readings, judgedUnder }: FightModel, logs: readonly number[]): number {
  const wins = judgedUnder.map((rules) => {
    const axis = readings.findIndex((each) => agreeOn('figures', each, rules));
    const logReach = logs[readings.length + axis] ?? Infinity;
    if (logReach === -Infinity) return 0;
    const won = rollsWonAt(Math.exp(logs[axis]! + LOG_TOLERANCE), Math.exp(logReach + LOG_TOLERANCE), rules);
    return won * (allRolls(rules) / countRolls(rules));
  });
  return Math.min(...wins);
}

export class Pruner {
  private readonly leastLogs = new Map<number, number>();
  private known: { wanted: Goal['wanted']; cutoffs: Cutoff[] } | undefined;

  constructor(
    private readonly model: FightModel,
    private readonly goal: Goal,
  ) {}

  /** The greatest cost that an improvement can have. */
  get mostUnits(): number {
    return this.cutoffs.reduce((most, { maxUnits }) => Math.max(most, maxUnits), -1);
  }

  /** `rest` bounds what can still be added to a label of these units and logarithms. */
  mayImprove(units: number, logs: readonly number[], rest: AxisBounds): boolean {
    const { ratios, all } = this.model.axes;
    return this.cutoffs.some((cutoff) => {
      const left = cutoff.maxUnits - units;
      for (let axis = 0; axis < ratios; axis++)
        if (!(rest[axis]!.from(logs[axis]!, left) >= cutoff.leastLog)) return false;
      return (
        all === ratios ||
        this.meets(
          cutoff,
          rest.map((bound, axis) => bound.from(logs[axis]!, left)),
        )
      );
    });
  }

  /** A lower bound on the cost of any completion of the label that has enough rolls. */
  leastUnits(units: number, logs: readonly number[], rest: AxisBounds): number {
    const least = this.leastLogFor(this.goal.enough);
    let more = 0;
    for (let axis = 0; axis < this.model.axes.ratios; axis++)
      more = Math.max(more, rest[axis]!.unitsFor(logs[axis]!, least));
    return units + more;
  }

  private meets({ winningRolls, logRatio, tieIsEnough }: Improvement, logs: readonly number[]): boolean {
    const rolls = rollsAt(this.model, logs);
    if (rolls !== winningRolls) return rolls > winningRolls;
    return logRatio === Infinity
      ? Boolean(tieIsEnough)
      : Math.min(...logs.slice(0, this.model.axes.ratios)) + LOG_TOLERANCE >= logRatio;
  }

  private get cutoffs(): Cutoff[] {
    const { wanted } = this.goal;
    if (this.known?.wanted !== wanted)
      this.known = { wanted, cutoffs: wanted.map((improvement) => this.cutoffOf(improvement)) };
    return this.known.cutoffs;
  }

  private cutoffOf(improvement: Improvement): Cutoff {
    const { maxCost, winningRolls, logRatio, tieIsEnough } = improvement;
    const forMoreRolls = this.leastLogFor(winningRolls + 1);
    const forTie = logRatio === Infinity && !tieIsEnough ? NaN : logRatio - LOG_TOLERANCE;
    return {
      ...improvement,
      maxUnits: maxCost === null ? Infinity : this.model.costs.units(maxCost),
      // NaN stands for “never”, and no bound passes it.
      leastLog: Number.isNaN(forTie) || forMoreRolls < forTie ? forMoreRolls : forTie,
    };
  }

  /** The least log ratio that wins this many rolls, or NaN. More ratio never wins fewer, so bisection finds it. */
  private leastLogFor(rolls: number): number {
    if (rolls > allRolls(this.model.fight.rules)) return NaN;
    if (!this.leastLogs.has(rolls)) {
      // Every axis gets the same logarithm, so only the rules of luck can differ.
      const model = { ...this.model, judgedUnder: distinctIn('rolls', this.model.judgedUnder) };
      const { tooLow } = leastLog((log) => rollsAt(model, copiesOf(log, model.readings.length)) >= rolls);
      this.leastLogs.set(rolls, tooLow);
    }
    return this.leastLogs.get(rolls)!;
  }
}
