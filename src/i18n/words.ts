import { createTranslator } from './translator.ts';
import { answerWords } from './words/answer.ts';
import { frameWords } from './words/frame.ts';
import { sheetWords } from './words/sheet.ts';

export const firstWords = { ...frameWords, ...sheetWords, ...answerWords };

export type WordKey = keyof typeof firstWords;

/** The words of the planner's first screen. */
export const t = createTranslator(firstWords);
