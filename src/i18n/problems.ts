import { createTranslator, type Values } from './translator.ts';
import { problemWords } from './words/problems.ts';

type CodeOf<Key> = Key extends `problem.${infer Code}` ? Code : never;

interface Described {
  code: CodeOf<keyof typeof problemWords>;
  details: Values;
  place?: string;
  name?: string;
  line?: number;
}

const say = createTranslator(problemWords);

/** The place and the cause, as one sentence. */
export function describeProblem({ code, details, place, name, line }: Described): string {
  const cause = say(`problem.${code}`, details);
  const where = [line && say('problem.line', { line: String(line) }), place, name && `(${name})`]
    .filter(Boolean)
    .join(' ');
  return where ? say('problem.at', { place: where, cause }) : cause;
}
