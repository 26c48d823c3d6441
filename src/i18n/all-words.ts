import { createTranslator } from './translator.ts';
import { firstWords } from './words.ts';
import { bestiaryWords } from './words/bestiary.ts';
import { checklistWords } from './words/checklist.ts';
import { dialogWords } from './words/dialogs.ts';
import { diaryWords } from './words/diary.ts';
import { gainWords } from './words/gains.ts';
import { mapWords } from './words/map.ts';
import { mergeWords } from './words/merging.ts';
import { offerWords } from './words/offers.ts';
import { orderWords } from './words/orders.ts';
import { ownerWords } from './words/owners.ts';
import { recommendationWords } from './words/recommendation.ts';
import { safetyWords } from './words/safety.ts';
import { searchWords } from './words/searches.ts';
import { tableFindingWords } from './words/table-findings.ts';
import { tableImportWords } from './words/table-import.ts';
import { upgradeWords } from './words/upgrades.ts';

/** For the parts that load after the first verdict, which keeps their words out of the first load. */
export const t = createTranslator({
  ...firstWords,
  ...bestiaryWords,
  ...checklistWords,
  ...dialogWords,
  ...diaryWords,
  ...gainWords,
  ...mapWords,
  ...mergeWords,
  ...offerWords,
  ...orderWords,
  ...ownerWords,
  ...recommendationWords,
  ...safetyWords,
  ...searchWords,
  ...tableFindingWords,
  ...tableImportWords,
  ...upgradeWords,
});

export type AnyWordKey = Parameters<typeof t>[0];
