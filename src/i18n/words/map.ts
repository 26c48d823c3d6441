import type { Words } from '../translator.ts';

export const mapWords = {
  'map.short': ['Map', 'Mapa'],
  'map.open': ['Open', 'Otevřít'],
  'map.isOpen': ['is open', 'otevřený'],
  'map.unaided': ['Chance, no spells', 'Šance bez kouzel'],
  'map.unaided.hint': [
    'The win chance in the best gear, with no spells but those that are cast already',
    'Šance na výhru v nejlepší výbavě, jen s kouzly, která už jsou zakouzlená',
  ],
  'map.sureWin': ['Cheapest sure win', 'Nejlevnější jistá výhra'],
  'map.atBest': ['at best a chance of {chance}', 'nejvýš šance {chance}'],
  'map.unproved': ['(not proved) {found}', '(může být i lepší) {found}'],
  'map.least': [
    '(not proved; nothing under {cost} wins) {found}',
    '(může být i lepší, ne však pod {cost}) {found}',
  ],
  'map.noneFound': ['no sure win found', 'jistá výhra se nenašla'],
  'map.unchosen': ['(none)', '(žádná)'],
  'map.choose': ['choose…', 'zvolit…'],
  'map.working': ['working it out…', 'počítám…'],
  'map.blank': ['figures are missing', 'chybí údaje'],
  'map.empty': ['no monsters yet', 'zatím bez příšer'],
  'map.failed': ['the search failed', 'hledání selhalo'],
  'map.hint': [
    'A chosen variant reserves its scrolls, and the other quests use only what is left.',
    'Zvolená varianta si rezervuje svitky a ostatní questy počítají jen s tím, co zbude.',
  ],
  'map.hopeless': ['Cannot be won', 'Nelze vyhrát'],
  'map.hopeless.free': ['Cannot be won with the free scrolls', 'S volnými svitky nelze vyhrát'],
  'map.verdict.hint': [
    'Of the chosen variant, or else of the best one',
    'Zvolené varianty, jinak té nejlepší',
  ],
  'map.choose.best': ['choose… (best: {name})', 'zvolit… (nejlepší: {name})'],
  'map.unaided.cast': ['no further:', 'jen zakouzlené:'],
  'map.reward.hint': [
    'What a win here is worth to you when the evening is planned. 0 leaves the quest out.',
    'Jak moc ti na výhře záleží při plánování večera. S nulou se quest vynechá.',
  ],
  'map.cost': ['Its cost', 'Její cena'],
  'map.sureWin.hint': [
    'From all the free scrolls, whatever you have told Cheapest win to use or to spare',
    'Ze všech volných svitků, bez ohledu na volby Vždy použít a Nepoužívat',
  ],
  'add.quests': ['Add a quest', 'Přidej quest'],
  'stock.overspent': [
    '{count} more is claimed than you own ({why}).|{count} more are claimed than you own ({why}).',
    'Počítáš o {count} víc, než máš ({why}).',
  ],
  'stock.who': [
    'Which quests hold the scrolls that are not free',
    'Které questy drží svitky, jež nejsou volné',
  ],
} as const satisfies Words;
