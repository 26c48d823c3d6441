// What reading a table has to tell, as data. The shell turns it into a sentence.
import type { tableFindingWords } from '../../i18n/words/table-findings.ts';
import type { Problem, ProblemCode } from '../problem.ts';
import type { Role } from './columns.ts';

type CodeOf<Key, Prefix extends string> = Key extends `${Prefix}.${infer Code}` ? Code : never;

/** A fault that only a table can have. Its words load with the table reader. */
export type TableFault = CodeOf<keyof typeof tableFindingWords, 'fault'>;
export type AssumptionCode = CodeOf<keyof typeof tableFindingWords, 'assume'>;

export interface TableProblem extends Omit<Problem, 'code'> {
  code: ProblemCode | TableFault;
  /** The cell at fault: its line's index in the file, and its position along that line. */
  cell?: [line: number, position: number];
  /** The key in `Table.words` of the word that caused the problem. */
  word?: string;
}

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
