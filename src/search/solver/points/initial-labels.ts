// An outfit and a sequence of early spells together settle the hero's attack and defence. All else only multiplies.
import { larger } from '../../../core/numbers.ts';
import { eachStat, type Stats } from '../../../core/plan.ts';
import { type Estimate, estimates } from '../estimate.ts';
import { addLogs, Gain } from '../gain.ts';
import { join, type Label } from '../label.ts';
import type { FightModel } from '../problem.ts';
import { upperValueAt, valueAt } from './curve.ts';
import type { GearLabel } from './gear-front.ts';
import { curvesOf, type Sequence } from './sequences.ts';

/** A label that is built only on demand, since most are cut by their bound. */
export interface InitialLabel {
  units: number;
  /** Upper bounds on the logarithms of the label's gain. */
  logs: readonly number[];
  label(this: void): Label;
}

function upperLogs({ axes }: FightModel, stats: Stats<Estimate>, sequence: Sequence, gain: Gain): number[] {
  const logs: number[] = [];
  for (let axis = 0; axis < axes.all; axis++) {
    const { attack, defence } = curvesOf(sequence, axis % axes.ratios);
    const isRatio = axis < axes.ratios;
    const ofDefence = isRatio ? Math.log(upperValueAt(defence, stats.defence)) : 0;
    logs.push(addLogs(Math.log(upperValueAt(attack, stats.attack)) + ofDefence, gain.logs[axis]!, isRatio));
  }
  return logs;
}

/** Pairs each outfit with each sequence, and joins `common` to them. */
export function initialLabels(
  outfits: readonly GearLabel[],
  sequences: readonly Sequence[],
  common: Label,
  model: FightModel,
): InitialLabel[] {
  model.budget.check(outfits.length * sequences.length);
  return outfits.flatMap((outfit) => {
    const stats = eachStat((stat) => larger(estimates, outfit.points[stat], estimates.zero));
    const rest = join(outfit.label, common);
    const gainOf = (sequence: Sequence): Gain =>
      Gain.of(
        model.axes,
        'hero',
        model.readings.map((_, reading) =>
          eachStat((stat) => valueAt(curvesOf(sequence, reading)[stat], stats[stat])),
        ),
      );
    return sequences.map((sequence) => ({
      units: sequence.label.units + rest.units,
      logs: upperLogs(model, stats, sequence, rest.gain),
      label: () => join({ ...sequence.label, gain: gainOf(sequence) }, rest),
    }));
  });
}
