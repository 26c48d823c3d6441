import type { Words } from '../translator.ts';

export const upgradeWords = {
  upgrades: ['What would help', 'Co by pomohlo'],
  'upgrades.scrolls': ['One more scroll', 'O svitek víc'],
  'upgrade.ability': ['{name}, level {level}', '{name}, level {level}'],
  'upgrade.advisor': ['{name} (advisor)', '{name} (poradce)'],
  'upgrade.item': ['{name} (item)', '{name} (předmět)'],
  'upgrade.spell': ['{name}, one more', '{name}, o jeden víc'],
  'upgrade.strength': ['Strength', 'Síla'],
  'upgrade.tonight': ['Tonight', 'Dnes večer'],
  'upgrade.same': ['no change', 'beze změny'],
  'upgrade.unclear': ['no clear change', 'bez zjevné změny'],
  'upgrade.saves': ['saves {cost}', 'ušetří {cost}'],
  'upgrade.costs': ['costs {cost} more', 'zdraží o {cost}'],
  'upgrade.wins': ['wins {quests} too', 'vyhraje i {quests}'],
  'upgrade.moreReward': ['{reward} more reward, with {quests}', 'odměna vyšší o {reward}, nově {quests}'],
  'upgrade.dearer': ['{text}, for {cost} more', '{text}, večer o {cost} dražší'],
  'upgrade.lessReward': ['{reward} less reward', 'odměna nižší o {reward}'],
  'upgrade.blank': ['its figures are not known', 'hodnoty nejsou známé'],
  'upgrade.late': ['not worked out in time', 'nestihlo se spočítat'],
  'upgrade.take': ['Take', 'Vzít'],
  'upgrade.take.label': ['Take: {name}', 'Vzít: {name}'],
  'upgrade.taken': ['Taken: {name}.', 'Přidáno: {name}.'],
  'upgrades.progress': ['Working out what would help', 'Počítám, co by pomohlo'],
  'upgrades.all': ['Show all {count}', 'Ukázat všech {count}'],
  'upgrades.fewer': ['Show fewer', 'Ukázat méně'],
  'upgrades.levelUp': ['Level-up', 'Nový level'],
  'upgrades.levelUp.hint': [
    'Tick the abilities that the game offers you:',
    'Zaškrtni ability, které ti hra nabízí:',
  ],
  'upgrades.about': [
    'Strength is the gain in the ratio with the best gear and no spells, averaged over {over}.',
    'Síla je přírůstek poměru sil v nejlepší výbavě a bez kouzel, v průměru za {over}.',
  ],
  'upgrades.quests': [
    '{count} quest on the map|{count} quests on the map',
    '{count} quest na mapě|{count} questy na mapě|{count} questů na mapě',
  ],
  'upgrades.fights': [
    '{count} fight in the diary|{count} fights in the diary',
    '{count} boj z deníku|{count} boje z deníku|{count} bojů z deníku',
  ],
  'upgrades.and': ['{first} and {second}', '{first} a {second}'],
  'upgrades.noFoes': [
    'Fill in the hero and the monsters of a quest to see what would help.',
    'Vyplň hrdinu a příšery aspoň jednoho questu a uvidíš, co by pomohlo.',
  ],
  'upgrades.missed': [
    'The item that you would miss most is {name} ({change}).',
    'Z předmětů by ti nejvíc chyběl tento: {name} ({change}).',
  ],
  'upgrades.idle': [
    'Best in none of these fights, and against no kind, size or known monster: {names}.',
    'V žádném z těch bojů ani proti žádnému druhu, velikosti či známé příšeře nejsou nejlepší: {names}.',
  ],
  'upgrades.none.proved': [
    'One more scroll of any spell would change nothing tonight.',
    'Jeden svitek navíc by dnes u žádného kouzla nic nezměnil.',
  ],
  'upgrades.none.unproved': [
    'No single scroll was found that clearly helps tonight.',
    'Nenašel se svitek, který by sám dnes zjevně pomohl.',
  ],
  'upgrades.rest.proved': [
    'One more of any other spell would change nothing tonight.',
    'U ostatních kouzel by dnes svitek navíc nic nezměnil.',
  ],
  'upgrades.rest.unproved': [
    'No other scroll was found that clearly helps tonight.',
    'Jiný svitek, který by dnes zjevně pomohl, se nenašel.',
  ],
  'column.capacity': ['You beat', 'Porazíš'],
  'capacity.about': [
    '“You beat” is the most of that monster alone that you surely beat in your best gear, with no scrolls.',
    '„Porazíš“ říká, kolik nejvýš těch příšer samotných jistě porazíš v nejlepší výbavě a bez svitků.',
  ],
  'capacity.any': ['any number', 'kolikkoli'],
  'upgrade.fill': ['Fill in', 'Doplnit'],
  'upgrade.fill.label': ['Fill in: {name}', 'Doplnit: {name}'],
  'upgrade.drops': ['{text}, without {quests}', '{text}, vypadne {quests}'],
} as const satisfies Words;
