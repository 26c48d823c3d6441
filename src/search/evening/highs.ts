// The only file that talks to HiGHS, the solver of linear programs.
import type { Highs, Model as HighsModel, ModelData } from 'highs';

export type { Highs };

export interface Variable {
  objective: number;
  entries: [row: number, coefficient: number][];
}

/** A linear program to minimise, in which every variable is 0 or more. */
export interface Program {
  rows: [lower: number, upper: number][];
  variables: Variable[];
}

let loading: Promise<Highs> | undefined;

/** Loads HiGHS on first use, because it is over a megabyte. A load that failed is tried again. */
export function loadHighs(): Promise<Highs> {
  loading ??= import('highs')
    .then(({ default: load }) => load())
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** HiGHS must print nothing, and it takes no infinite time limit. */
function optionsFor(seconds: number): { output_flag: boolean; time_limit: number } {
  return { output_flag: false, time_limit: Math.min(seconds, Number.MAX_SAFE_INTEGER) };
}

/** HiGHS can fail on figures of very different sizes. The search then branches without it, so this does not throw. */
function runSucceeds(highs: Highs, model: HighsModel): boolean {
  return model.raw.run().status !== highs.constants.status.error;
}

function dataOf({ rows, variables }: Program): ModelData {
  const size = { numRows: rows.length, numCols: variables.length };
  const entries = variables.flatMap((variable) => variable.entries);
  const starts = [0];
  for (const variable of variables) starts.push(starts.at(-1)! + variable.entries.length);
  return {
    ...size,
    colCost: variables.map(({ objective }) => objective),
    colLower: variables.map(() => 0),
    colUpper: variables.map(() => Infinity),
    rowLower: rows.map(([lower]) => lower),
    rowUpper: rows.map(([, upper]) => upper),
    matrix: {
      ...size,
      format: 'csc',
      starts,
      indices: entries.map(([row]) => row),
      values: entries.map(([, coefficient]) => coefficient),
    },
  };
}

export interface LinearSolution {
  values: Float64Array;
  duals: Float64Array;
  reducedCosts: Float64Array;
}

/** A program that keeps its basis as variables are added, so that it re-solves quickly. It must be disposed of. */
export class LinearProgram {
  private readonly model: HighsModel;

  constructor(
    private readonly highs: Highs,
    program: Program,
    seconds: number,
  ) {
    this.model = highs.createModel();
    this.model.options.set({ ...optionsFor(seconds), presolve: 'off' });
    this.model.passModel(dataOf(program));
  }

  add({ objective, entries }: Variable): void {
    const [indices, values] = [entries.map(([row]) => row), entries.map(([, coefficient]) => coefficient)];
    this.model.addCol(objective, 0, Infinity, { indices, values });
  }

  /** Returns null unless HiGHS found the optimum. */
  solve(): LinearSolution | null {
    if (!runSucceeds(this.highs, this.model)) return null;
    if (this.model.getModelStatus() !== this.highs.constants.modelStatus.optimal) return null;
    const { colValue, rowDual, colDual } = this.model.getSolution();
    return { values: colValue, duals: rowDual, reducedCosts: colDual };
  }

  dispose(): void {
    this.model.dispose();
  }
}
