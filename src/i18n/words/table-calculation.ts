import type { Words } from '../translator.ts';

export const tableCalculationWords = {
  title: ['Calculation', 'Výpočet'],
  hero: ['Hero', 'Hrdina'],
  quest: ['Quest', 'Quest'],
  monsters: ['Monsters', 'Příšery'],
  step: ['Step', 'Krok'],
  count: ['Count', 'Počet'],
  attack: ['Attack', 'Útok'],
  defence: ['Defence', 'Obrana'],
  left: ['Left after', 'Zbývá po'],
  heroStart: ['Without gear and spells', 'Bez výbavy a kouzel'],
  questStart: ['All monsters', 'Všechny příšery'],
  add: ['adds these points', 'přičte tyto body'],
  multiply: ['multiplies by', 'vynásobí těmito čísly'],
  kill: ['kills', 'zabije'],
  scare: ['scares off', 'zažene'],
  result: ['Result without luck', 'Výsledek bez náhody'],
  ratio: ['Ratio', 'Poměr'],
  after: ['then', 'poté'],
  strength: ['Attack × defence', 'Útok × obrana'],
  ratioMeans: [
    'With a ratio above 1, the hero is the stronger. Luck and the least attack are not counted here.',
    'S poměrem nad 1 je silnější hrdina. Náhoda a nejmenší potřebný útok se tu nepočítají.',
  ],
  snapshot: [
    'This is the fight as it was exported. It does not follow the other sheets, and its factors hold for these monsters only.',
    'Toto je boj v okamžiku exportu. Neřídí se ostatními listy a jeho násobky platí jen pro tyto příšery.',
  ],
  blanks: [
    'There is no calculation, because some figures of this fight are not filled in.',
    'Výpočet chybí, protože některé údaje tohoto boje nejsou vyplněné.',
  ],
} as const satisfies Words;
