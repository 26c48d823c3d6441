import type { Words } from '../translator.ts';

/** What stands under the verdict. */
export const checklistWords = {
  blanks: ['To get an answer, fill in:', 'Pro výsledek ještě doplň:'],
  'blanks.row': ['{list}, no. {row}', '{list}, č. {row}'],
  'blanks.monsters': ["The quest's monsters", 'Příšery questu'],
  'trust.own': ['as set', 'podle nastavení'],
  'trust.hint': [
    'The chance to win under each reading of the rules:',
    'Šance na výhru při každém výkladu pravidel:',
  ],
  'shortfall.attack': ["The hero's attack", 'Útok hrdiny'],
  'shortfall.defence': ["The hero's defence", 'Obrana hrdiny'],
  'shortfall.both': ['Attack and defence', 'Útok i obrana'],
  'shortfall.none': ['none is enough', 'nestačí nic'],
  'cast.tick': ['Tick it once it is cast in the game', 'Zaškrtni, až ho ve hře zakouzlíš'],
  'cast.none': ['no spells', '(není co)'],
  checklist: ['In the game', 'Ve hře'],
  'wear.swap': ['{on} instead of {off}', '{on} (sundej: {off})'],
  'wear.on': ['put on {on}', '{on}'],
  'wear.off': ['take off {off}', 'sundej: {off}'],
  'wear.same': ['the same as in the last fight', 'totéž co v minulém boji'],
  won: ['I won', 'Vyhrál jsem'],
  'won.hint': ['Spends the scrolls and takes the quest off the map', 'Odečte svitky a odebere quest z mapy'],
  'won.done': [
    'Won: {name}. The scrolls are spent, and the fight is in the diary on the Map.',
    'Vyhráno: {name}. Svitky jsou odečtené a boj je v deníku na Mapě.',
  ],
  lost: ['I lost', 'Prohrál jsem'],
  'blanks.leaveOut': ['Leave it out', 'Vynechat'],
  'blanks.leftOut.abilities': [
    '{name} is left out: its level is now 0.',
    'Vynecháno: {name} má teď level 0.',
  ],
  'blanks.leftOut.advisors': [
    '{name} is left out, and is no longer active.',
    'Vynecháno: {name} už není aktivní.',
  ],
  'trust.range': [
    'By the reading of the unsure rules, the chance is {worst} to {best}',
    'Podle výkladu nejistých pravidel je šance {worst} až {best}',
  ],
  'shortfall.spare': ['Reserve {percent}', 'Rezerva {percent}'],
  'shortfall.little': ['Reserve only {percent}', 'Rezerva jen {percent}'],
  'shortfall.missing': [
    'With these spells and gear, a safe win needs {percent} more attack and defence',
    'S těmito kouzly a výbavou chybí k bezpečné výhře {percent} útoku i obrany',
  ],
  'shortfall.never': [
    'With these spells and gear, no more attack and defence makes it safe',
    'S těmito kouzly a výbavou nepomůže žádný útok ani obrana',
  ],
  'shortfall.hint': [
    'The least base figures that are as safe as you ask. Any one will do:',
    'Nejnižší základní hodnoty pro výhru tak bezpečnou, jak žádáš. Stačí jedno z toho:',
  ],
  'guess.line': ['A guess could lose this: {list}.', 'Prohrát jde i kvůli odhadu: {list}.'],
  'guess.anointing': ['if anointing does nothing', 'když pomazání nezabere'],
  'guess.defence': ['if {name} gives no defence', 'když {name} nepřidává obranu'],
  'guess.least-attack': [
    "if the least attack is {share} of the quest's defence",
    'když je nejmenší útok {share} obrany questu',
  ],
  'victims.ask': ['{spell}: who died?', '{spell}: kdo padl?'],
  'victims.of': ['of {count}', 'z {count}'],
  'victims.confirm': ['That’s right', 'Souhlasí'],
  'victims.known': ['{spell} killed {names}.', '{spell} – padlo: {names}.'],
  'victims.nobody': ['nobody', 'nikdo'],
  'victims.correct': ['Correct', 'Opravit'],
  'guess.chance': ['{what}, the chance to win is {chance}', '{what}, je šance na výhru {chance}'],
} as const satisfies Words;
