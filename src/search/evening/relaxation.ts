// The linear relaxation of the master program. Columns are taken in fractions, and added until none improves it.
import type { Multipliers } from './bounds.ts';
import { type Highs, LinearProgram, type LinearSolution } from './highs.ts';
import type { Master } from './master.ts';
import type { LoadoutColumn } from './model.ts';
import { allows, type Node } from './node.ts';

export const TOLERANCE = 1e-6;

export interface Relaxation {
  /** The columns in the solution, with the largest fraction first. */
  taken: { column: LoadoutColumn; fraction: number }[];
  /** The solution's value in the objective's units. It is infinite while the columns cannot satisfy the rows. */
  value: number;
  multipliers: Multipliers;
  /** Whether a column's reduced cost is below 0. */
  wouldTake(this: void, column: LoadoutColumn): boolean;
  /** The columns in the solution, and `perRow` columns for each row with the lowest reduced costs. */
  bestColumns(this: void, perRow: number): LoadoutColumn[];
}

export interface RelaxationRequest {
  highs: Highs;
  master: Master;
  node: Node;
  columns: readonly LoadoutColumn[];
  seconds: number;
}

function relaxationOf(
  { master, node }: RelaxationRequest,
  columns: readonly LoadoutColumn[],
  solution: LinearSolution,
): Relaxation {
  const { duals } = solution;
  // The first variables are the artificial wins.
  const values = solution.values.subarray(node.decisions.length);
  const reducedCosts = solution.reducedCosts.subarray(node.decisions.length);
  const isFeasible = solution.values.subarray(0, node.decisions.length).every((win) => win <= TOLERANCE);
  const taken = columns
    .map((column, index) => ({ column, fraction: values[index]! }))
    .filter(({ fraction }) => fraction > TOLERANCE)
    .sort((a, b) => b.fraction - a.fraction);
  return {
    taken,
    value: isFeasible
      ? taken.reduce((all, { column, fraction }) => all + fraction * master.valueOf(column), 0)
      : Infinity,
    multipliers: master.multipliersOf(node, duals),
    wouldTake: (column) => {
      const { objective, entries } = master.variableOf(node, column);
      const reducedCost = entries.reduce((rest, [row, times]) => rest - times * duals[row]!, objective);
      return reducedCost < -TOLERANCE && !columns.includes(column);
    },
    bestColumns: (perRow) =>
      [...columns.keys()]
        .sort((a, b) => reducedCosts[a]! - reducedCosts[b]!)
        .filter((index, rank) => rank < perRow * duals.length || values[index]! > 0)
        .map((index) => columns[index]!),
  };
}

/** Solves the relaxation until `moreColumns` gives no improving column. Returns null if HiGHS did not finish. */
export function relax(
  request: RelaxationRequest,
  moreColumns: (relaxation: Relaxation) => LoadoutColumn[],
): Relaxation | null {
  const { highs, master, node, seconds } = request;
  let columns = request.columns.filter((column) => allows(node, column));
  const { rows, variables } = master.programOf(node, columns);
  const program = new LinearProgram(
    highs,
    { rows, variables: [...master.artificialWins(node), ...variables] },
    seconds,
  );
  try {
    for (let solution = program.solve(); solution; solution = program.solve()) {
      const relaxation = relaxationOf(request, columns, solution);
      const useful = moreColumns(relaxation).filter(relaxation.wouldTake);
      if (useful.length === 0) return relaxation;
      for (const column of useful) program.add(master.variableOf(node, column));
      columns = [...columns, ...useful];
    }
    return null;
  } finally {
    program.dispose();
  }
}
