import { createTranslator } from './translator.ts';
import { answerWords } from './words/answer.ts';
import { diaryWords } from './words/diary.ts';
import { frameWords } from './words/frame.ts';
import { orderWords } from './words/orders.ts';
import { sheetWords } from './words/sheet.ts';

const words = { ...frameWords, ...sheetWords, ...answerWords, ...orderWords, ...diaryWords };

export type WordKey = keyof typeof words;

/** The planner's words. */
export const t = createTranslator(words);
