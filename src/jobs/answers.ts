// Background answers, remembered by their question.
import type { AnswerOf, JobName, RequestOf } from './jobs.ts';
import { submit } from './background.ts';

const REMEMBERED = 300;
const answers = new Map<string, { answer: unknown }>();

export function keyOf(name: JobName, request: unknown): string {
  return name + JSON.stringify(request);
}

export function knownAnswer<Name extends JobName>(key: string): { answer: AnswerOf<Name> } | undefined {
  return answers.get(key) as { answer: AnswerOf<Name> } | undefined;
}

/** Gives the way to cancel. */
export function ask<Name extends JobName>(
  name: Name,
  request: RequestOf<Name>,
  key: string,
  priority: number,
  onAnswer: (answer: AnswerOf<Name>) => void,
  onError: () => void,
): () => void {
  return submit({
    name,
    request,
    priority,
    onDone(answer) {
      if (answers.size >= REMEMBERED) answers.delete(answers.keys().next().value!);
      answers.set(key, { answer });
      onAnswer(answer);
    },
    onError,
  });
}
