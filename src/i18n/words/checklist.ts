import type { Words } from '../translator.ts';

/** What stands under the verdict. */
export const checklistWords = {
  blanks: ['To get an answer, fill in:', 'Pro výsledek ještě doplň:'],
  'blanks.row': ['{list}, no. {row}', '{list}, č. {row}'],
  'blanks.monsters': ["The quest's monsters", 'Příšery questu'],
  'trust.holds': ['Unsure rules do not change the result', 'Nejistá pravidla výsledek nemění'],
  'trust.own': ['as set', 'podle nastavení'],
  'trust.noWorse': ['Unsure rules cannot lower the chance', 'Nejistá pravidla šanci nesnižují'],
  'trust.worst': [
    'Some rules are unsure. At worst, with “{readings}”, the chance is {chance}.',
    'Některá pravidla jsou nejistá. Nejhorší výklad („{readings}“) dává šanci {chance}.',
  ],
  'trust.hint': [
    'The chance to win under each reading of the rules:',
    'Šance na výhru při každém výkladu pravidel:',
  ],
  'shortfall.spare': [
    'You win even with {percent} less attack and defence',
    'Vyhraješ i s útokem a obranou o {percent} nižšími',
  ],
  'shortfall.exact': ['You have nothing to spare', 'Nemáš žádnou rezervu'],
  'shortfall.missing': [
    'With these spells and gear, a sure win needs {percent} more attack and defence',
    'S těmito kouzly a výbavou potřebuješ k jistotě o {percent} víc útoku i obrany',
  ],
  'shortfall.never': [
    'With these spells and gear, no more attack and defence makes it sure',
    'S těmito kouzly a výbavou jistotu nedá žádný útok ani obrana',
  ],
  'shortfall.hint': [
    'The least that is safe, before gear and spells. Any one will do:',
    'Nejméně, s čím vyhraješ jistě, bez výbavy a kouzel. Stačí jedno z toho:',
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
} as const satisfies Words;
