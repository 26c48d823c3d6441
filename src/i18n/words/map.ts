import type { Words } from '../translator.ts';

export const mapWords = {
  'map.short': ['Map', 'Mapa'],
  'map.open': ['Open', 'Otevřít'],
  'map.isOpen': ['is open', 'otevřený'],
  'map.reward.hint': [
    'What a win here is worth to you when the evening is planned. 0 leaves the quest out.',
    'Jak moc ti na výhře záleží při plánování večera. S nulou se quest vynechá.',
  ],
  'add.quests': ['Add a quest', 'Přidej quest'],
  'stock.overspent': [
    '{count} more is claimed than you own.|{count} more are claimed than you own.',
    'Počítáš o {count} víc, než máš.',
  ],
  'map.empty': ['No monsters yet.', 'Zatím bez příšer.'],
  'map.wear.hint': [
    'What to change after the quest above, or after your last fight',
    'Co převléct po questu o řádek výš, nebo po posledním boji',
  ],
  'map.wear.same': ['the same', 'beze změny'],
  'map.wear.changes': ['{count} change|{count} changes', '{count} změna|{count} změny|{count} změn'],
  'stock.who': ['Which quests need the scrolls tonight', 'Které questy dnes svitky potřebují'],
  'map.nothingToChoose': ['There is nothing to choose yet', 'Zatím není co zvolit'],
  'map.blank': ['Fill in: {names}.', 'Doplň: {names}.'],
} as const satisfies Words;
