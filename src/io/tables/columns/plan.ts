// The columns of quests, variants, the hero's gear and the rules.
import { type Figure, type Quest, rewardOf } from '../../../core/plan.ts';
import { eachSetting, READINGS, type Rules, type Setting } from '../../../core/rules.ts';
import { t } from '../../../i18n/all-words.ts';
import type { WordKey } from '../../../i18n/words.ts';
import { RANGES } from '../../limits.ts';
import { wordOption } from '../words.ts';
import {
  choiceColumn,
  type Column,
  figureColumn,
  type Headers,
  holding,
  nameColumn,
  TICK,
  tickColumn,
} from './column.ts';

/** A cell that names rows of another table. Only the plan can tell which, so the text is passed on as it is. */
function referenceColumn(label: WordKey, kind: 'one' | 'several', headers?: Headers): Column<string> {
  return { label, kind, headers, parse: (text) => text, format: (text) => text };
}

/** As the workbooks of earlier releases have them. */
const EARLIER_WORDS = new Map<string, Rules['share']>([
  ['share by strength', 'strength'],
  ['podíl podle síly', 'strength'],
  ['share by count', 'count'],
  ['podíl podle počtu', 'count'],
]);

function settingColumn(setting: Setting): Column<Rules[Setting]> {
  return choiceColumn<Rules[Setting]>({
    label: `column.${setting}`,
    options: () => READINGS[setting].options.map((reading) => wordOption(reading, `reading.${reading}`)),
    find: (text) => (setting === 'share' ? EARLIER_WORDS.get(text) : undefined),
    format: (reading) => t(`reading.${reading}`),
  });
}

export const PLAN_COLUMNS = {
  quest: nameColumn('column.quest', ['nazev questu|quest name', 'ukol|vyprava']),
  forQuest: referenceColumn('column.forQuest', 'one'),
  reward: {
    ...holding<Quest, Figure>('reward', figureColumn('column.reward', RANGES.amount), undefined),
    get: rewardOf,
  },
  chosen: referenceColumn('column.chosen', 'one'),
  baseline: referenceColumn('column.baseline', 'one'),
  spells: referenceColumn('column.spells', 'several', ['', 'svitky|scrolls']),
  items: referenceColumn('column.items', 'several', ['', 'vybava|gear']),
  alreadyCast: figureColumn('column.alreadyCast', RANGES.count),
  castOn: referenceColumn('column.alreadyCast', 'several'),
  lastWorn: referenceColumn('column.lastWorn', 'several'),

  chance: figureColumn('column.chance', RANGES.percent),
  allReadings: { ...tickColumn('column.allReadings'), write: (isOn: boolean) => (isOn ? TICK : 0) },
  reserve: figureColumn('column.reserve', RANGES.reserve),
  luckPercent: figureColumn('column.luckPercent', RANGES.luckPercent),
  minAttackPercent: figureColumn('column.minAttackPercent', RANGES.share),
  ...eachSetting(settingColumn),
};
