// What a merge is given, and what it has to tell.
import type { Plan, Row, TableId } from '../core/plan.ts';

export const PARTIES = ['own', 'theirs'] as const;
export type Party = (typeof PARTIES)[number];

/** The player's own, the one that arrives, and the last one that both knew. */
export type Three<T> = Record<Party | 'base', T>;

/** As `Three`, for a thing that may be new on both sides. */
export type Pair<T> = Record<Party, T> & { base?: T };

/** Where rows stand. */
export interface Place {
  list: TableId | 'diary';
  /** The quest of a group. */
  quest?: Row;
}

/** Something that the two sides have differently, where neither plainly overrules the other. */
export interface Question extends Place {
  key: string;
  /** The row under each answer, or undefined where it is gone. For the hero and the rules it is the plan. */
  rows: Record<Party, Row | Plan | undefined>;
  /** The player's, or else the preselected one. */
  answer: Party;
}

export interface Note {
  code: 'kept' | 'won' | 'two-variants' | 'one-fight';
  name: string;
}

export interface MergeOptions {
  /** By the questions' keys. */
  answers?: Readonly<Record<string, string>>;
  /** Both sides knew a later version than the base. A change may then be one that the other side took back, so each is asked about. */
  isBaseOld?: boolean;
}

export interface Findings {
  questions: Question[];
  notes: Note[];
}

export interface Merged extends Findings {
  plan: Plan;
  /** The plans that the questions' rows refer to. */
  sides: Record<Party, Plan>;
}

export type Context = Findings & MergeOptions;

export const otherThan = (party: Party): Party => (party === 'own' ? 'theirs' : 'own');

export function eachOf<A, B>({ own, theirs, base }: Three<A>, convert: (each: A) => B): Three<B> {
  return { own: convert(own), theirs: convert(theirs), base: convert(base) };
}

/** Records the question, which comes with its preselected answer, and gives the answer that counts. */
export function ask({ questions, answers }: Context, question: Question): Party {
  const answer = PARTIES.find((party) => party === answers?.[question.key]) ?? question.answer;
  questions.push({ ...question, answer });
  return answer;
}

/** An arbitrary choice that falls the same way on both devices. */
export function firstOf({ own, theirs }: Record<Party, unknown>): Party {
  return JSON.stringify([own]) <= JSON.stringify([theirs]) ? 'own' : 'theirs';
}
