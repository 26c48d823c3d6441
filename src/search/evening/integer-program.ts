import type { Tools } from './column-generation.ts';
import { solveInteger } from './highs.ts';
import type { Node } from './node.ts';
import { relax } from './relaxation.ts';

/** With more columns the solver finds less in its time. */
const COLUMNS_PER_ROW = 12;

/** Offers the best evening that the solver can put together from the pool's most promising columns. */
export function pickWholeColumns({ context, highs, master }: Tools, root: Node, seconds: number): void {
  const { pool, incumbent } = context;
  const all = root.terms.flatMap(({ quest, limits }) => pool.within(quest, limits));
  const relaxation = relax({ highs, master, node: root, columns: all, seconds });
  if (!relaxation || all.length === 0) return;
  const { columns: best } = incumbent.best;
  const columns = [...new Set([...best, ...relaxation.bestColumns(COLUMNS_PER_ROW)])];
  const start = columns.map((_, index) => Number(index < best.length));
  const values = solveInteger(highs, master.programOf(root, columns), start, seconds);
  incumbent.offer(columns.filter((_, index) => values[index]! > 0.5));
}
