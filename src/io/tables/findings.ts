// What reading a table has to tell, as data. The shell turns it into a sentence.
import type { Problem, ProblemCode } from '../problem.ts';
import type { Role } from './columns.ts';

/** Faults that only a table can have. Their words load with the table reader. */
export const TABLE_FAULTS = [
  'no-header',
  'no-groups',
  'no-rows',
  'missing-column',
  'two-columns',
  'several-sheets',
  'unknown-sheet',
  'unknown-table',
  'unclear-table',
  'uneven-row',
  'unclear-total',
  'no-result',
  'mixed-units',
  'removal-figures',
  'points-with-target',
  'further-only',
  'needs-name',
  'one-row',
  'unknown-name',
  'unknown-kind',
  'unknown-colour',
  'unknown-column',
  'names-alone',
] as const;

export type TableFault = (typeof TABLE_FAULTS)[number];

export interface TableProblem extends Omit<Problem, 'code'> {
  code: ProblemCode | TableFault;
  /** Its line's place in the file, from 0, and its position along that line. */
  cell?: [line: number, position: number];
  /** The key of the word that it is asked about under. */
  word?: string;
}

export type AssumptionCode =
  | 'points'
  | 'known-percent'
  | 'small-points'
  | 'on-hero'
  | 'weakens-hero'
  | 'kill-before-fight'
  | 'strengthens'
  | 'other-colour'
  | 'two-effects'
  | 'zero'
  | 'blank'
  | 'default'
  | 'per-level'
  | 'all-levels'
  | 'no-slot'
  | 'slot-above'
  | 'one-quest'
  | 'from-catalogue'
  | 'from-bestiary'
  | 'counts-added'
  | 'everyone'
  | 'mended'
  | 'decimal'
  | 'ticks-remembered'
  | 'spell-added'
  | 'ticks-left-out'
  | 'cast-in-table-order'
  | 'variant-left-out'
  | 'groups-kept';

/** A reading that the table did not spell out. */
export interface Assumption {
  code: AssumptionCode;
  details: Problem['details'];
  /** The columns whose values it gave. */
  roles: readonly Role[];
  /** The line's place in the file, from 0, and its name. */
  index?: number;
  name?: string;
}
