// What the player has said about his sheets, columns and words. The plan keeps it for the next import.
import { cached } from '../../core/cached.ts';
import { compact, type ImportAnswer } from '../../core/plan.ts';
import { textKey } from '../../core/text-key.ts';
import { LIMITS } from '../limits.ts';

export type Answers = readonly ImportAnswer[];
export type Subject = Omit<ImportAnswer, 'meaning'>;

const cut = (text: string): string => text.slice(0, LIMITS.text);

export function keyOfSubject({ about, within = '', text }: Subject): string {
  return [about, within, textKey(cut(text))].join('\n');
}

/** Kinds and targets share their words. With no column, the subject is the word wherever it stands. */
export function subjectOfWord(column: string | undefined, text: string): Subject {
  return { about: 'word', within: column === 'against' ? 'kinds' : column, text };
}

/** A mended cell holds for the row of that name alone. */
export function subjectOfCell(role: string, name: string, text: string): Subject {
  return { about: 'word', within: cut(`${role}:${textKey(name)}`), text };
}

export function subjectOfMark(sheetName: string): Subject {
  return { about: 'sheet', within: 'decimal', text: sheetName };
}

const indexOf = cached(
  (answers: Answers) => new Map(answers.map((each) => [keyOfSubject(each), each.meaning])),
);

export function answerTo(answers: Answers | undefined, subject: Subject): string | undefined {
  if (!answers?.length) return undefined;
  const index = indexOf(answers);
  const anywhere =
    subject.about === 'word' ? index.get(keyOfSubject({ ...subject, within: undefined })) : undefined;
  return index.get(keyOfSubject(subject)) ?? anywhere;
}

/** A null meaning takes the answer back. A full list gives up its oldest. */
export function withAnswer(
  answers: Answers | undefined,
  subject: Subject,
  meaning: string | null,
): ImportAnswer[] {
  const others = (answers ?? []).filter((each) => keyOfSubject(each) !== keyOfSubject(subject));
  if (meaning === null) return others;
  return [...others, compact({ ...subject, text: cut(subject.text), meaning: cut(meaning) })].slice(
    -LIMITS.rows,
  );
}
