import { createTranslator } from './translator.ts';
import { answerWords } from './words/answer.ts';
import { frameWords } from './words/frame.ts';
import { sheetWords } from './words/sheet.ts';

const words = { ...frameWords, ...sheetWords, ...answerWords };

export type WordKey = keyof typeof words;

/** The planner's words. */
export const t = createTranslator(words);
