// An outfit and a run of early spells together settle U and O. All that is added after them only multiplies.
import { larger } from '../../../core/numbers.ts';
import { eachStat, type Stats } from '../../../core/plan.ts';
import { type Estimate, estimates } from '../estimate.ts';
import { addLogs, Gain } from '../gain.ts';
import { join, type Label } from '../label.ts';
import type { Model } from '../problem.ts';
import { upperValueAt, valueAt } from './curve.ts';
import type { Outfit } from './gear-front.ts';
import { curvesOf, type Run } from './runs.ts';

/** Most starts are cut by their bound, so the label is made only when it is asked for. */
export interface FirstStep {
  units: number;
  /** Never less than those of its gain. */
  logs: readonly number[];
  label(this: void): Label;
}

function upperLogs({ axes }: Model, stats: Stats<Estimate>, run: Run, gain: Gain): number[] {
  const logs: number[] = [];
  for (let axis = 0; axis < axes.all; axis++) {
    const { attack, defence } = curvesOf(run, axis % axes.ratios);
    const isRatio = axis < axes.ratios;
    const ofDefence = isRatio ? Math.log(upperValueAt(defence, stats.defence)) : 0;
    logs.push(addLogs(Math.log(upperValueAt(attack, stats.attack)) + ofDefence, gain.logs[axis]!, isRatio));
  }
  return logs;
}

/** Each outfit with each run, and then `common`. */
export function firstSteps(
  outfits: readonly Outfit[],
  runs: readonly Run[],
  common: Label,
  model: Model,
): FirstStep[] {
  model.budget.check(outfits.length * runs.length);
  return outfits.flatMap((outfit) => {
    const stats = eachStat((stat) => larger(estimates, outfit.points[stat], estimates.zero));
    const rest = join(outfit.label, common);
    const gainOf = (run: Run): Gain =>
      Gain.of(
        model.axes,
        'hero',
        model.readings.map((_, reading) =>
          eachStat((stat) => valueAt(curvesOf(run, reading)[stat], stats[stat])),
        ),
      );
    return runs.map((run) => ({
      units: run.label.units + rest.units,
      logs: upperLogs(model, stats, run, rest.gain),
      label: () => join({ ...run.label, gain: gainOf(run) }, rest),
    }));
  });
}
