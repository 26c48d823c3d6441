import { createTranslator, type Values } from './translator.ts';
import { problemWords } from './words/problems.ts';

type CodeOf<Key> = Key extends `problem.${infer Code}` ? Code : never;

interface Placed {
  place?: string;
  name?: string;
  line?: number;
}

interface Described extends Placed {
  code: CodeOf<keyof typeof problemWords>;
  details: Values;
}

const say = createTranslator(problemWords);

/** The place and the cause, as one sentence. */
export function withPlace({ place, name, line }: Placed, cause: string): string {
  const where = [line && say('problem.line', { line: String(line) }), place, name && `(${name})`]
    .filter(Boolean)
    .join(' ');
  return where ? say('problem.at', { place: where, cause }) : cause;
}

export function describeProblem(problem: Described): string {
  return withPlace(problem, say(`problem.${problem.code}`, problem.details));
}
