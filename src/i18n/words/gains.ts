import type { Words } from '../translator.ts';

export const gainWords = {
  'worth.with': ['with: {chance}', 's tím: {chance}'],
  'worth.blank': ['fill in its figures', 'doplň hodnoty'],
  'worth.missing-scrolls': ['scrolls are missing', 'chybějí svitky'],
  'worth.gear-cannot-be-worn': ['the gear cannot be worn', 'výbavu nejde obléct'],
  'idle.no-room': ['no room: {max} are worn', 'není místo: nosíš {max}'],
  'worth.without': ['without: {chance}', 'bez toho: {chance}'],
  'idle.no-target': ['no {target} in this quest', 'v questu nejsou {target}'],
  'idle.sized': ['{sizes} monsters', '{sizes} příšery'],
  'idle.targets-gone': ['no {target} left by then', 'už nezbývají {target}'],
  'idle.unticked': ['no ticked monsters', 'nic není označeno'],
  'idle.no-monsters': ['no monsters left', 'nezbývají příšery'],
  'idle.rounds-to-none': [
    '{percent} of {count} monster is none|{percent} of {count} monsters is none',
    '{percent} z {count} příšery je 0|{percent} ze {count} příšer je 0|{percent} z {count} příšer je 0',
  ],
  'idle.cut-to-zero': ['its share comes to 0%', 'jeho podíl vyjde na 0 %'],
  'idle.zero-figures': ['its figures are 0', 'má nulové hodnoty'],
  matchups: ['The hero against each kind and size', 'Hrdina proti druhům a velikostem'],
  'matchups.hint': [
    'In the gear of the variant on screen, with abilities and advisors and no spells.',
    'Ve výbavě zobrazené varianty, s abilitami a poradci, bez kouzel.',
  ],
  'matchups.blank': ['Fill in the hero and the gear first.', 'Nejdřív vyplň hrdinu a výbavu.'],
  'matchups.anyone': ['any other', 'kdokoli jiný'],
  'matchups.best': ['The best gear for each', 'Nejlepší výbava pro každého'],
  'matchups.best.hint': [
    'In the best gear, with no spells. The first line lists it, and the others what to swap in.',
    'V nejlepší výbavě, bez kouzel. První řádek ji vyjmenuje, ostatní říkají, co vyměnit.',
  ],
  'matchups.both': ['Kind and size together', 'Druh i velikost zároveň'],
  'idle.spell': ['{name} does nothing here: {why}.', '{name} tu nic nedělá: {why}.'],
} as const satisfies Words;
