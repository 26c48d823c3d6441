import type { Words } from '../translator.ts';

export const eveningWords = {
  evening: ['Evening', 'Večer'],
  'evening.plan': ['Plan the evening', 'Naplánovat večer'],
  'evening.again': ['Plan again', 'Naplánovat znovu'],
  'evening.starting': ['Searching…', 'Hledám…'],
  'evening.unproved': [
    'Not proved: this is the best that was found.',
    'Neověřeno: tohle je nejlepší nalezený večer.',
  ],
  'evening.keep': ['Keep the chosen variant', 'Ponechat zvolenou variantu'],
  'evening.kept': ['kept', 'ponecháno'],
  'evening.keptShort': [
    'It does not reach the chance, so its reward is not counted.',
    'Požadované šance nedosahuje, a tak se odměna nepočítá.',
  ],
  'evening.overspent': [
    'The variants that you keep need more scrolls than you have: {names}. Untick one of them.',
    'Ponechané varianty potřebují víc svitků, než máš: {names}. U některé zaškrtnutí zruš.',
  ],
  'evening.totals': [
    '{count} quest of {all}, reward {reward}, cost {cost}|{count} quests of {all}, reward {reward}, cost {cost}',
    'Questy {count}/{all}, odměna {reward}, cena {cost}',
  ],
  'evening.gain.reward': [
    'That is {gain} more reward than going one by one ({count} quest, reward {reward}, cost {cost}).|That is {gain} more reward than going one by one ({count} quests, reward {reward}, cost {cost}).',
    'Odměna je o {gain} vyšší než při hledání quest po questu ({count} quest, odměna {reward}, cena {cost}).|Odměna je o {gain} vyšší než při hledání quest po questu ({count} questy, odměna {reward}, cena {cost}).|Odměna je o {gain} vyšší než při hledání quest po questu ({count} questů, odměna {reward}, cena {cost}).',
  ],
  'evening.gain.cost': [
    'That is the same reward as going one by one, and costs {gain} less.',
    'Odměna je stejná jako při hledání quest po questu, ale cena o {gain} nižší.',
  ],
  'evening.gain.none': [
    'Going one by one does just as well.',
    'Hledat nejlevnější výhru quest po questu vyjde stejně.',
  ],
  'evening.mostReward': [
    'No evening has a reward above {reward}.',
    'Odměnu vyšší než {reward} získat nelze.',
  ],
  'evening.rewardProved': ['No evening has a greater reward.', 'Vyšší odměnu získat nelze.'],
  'evening.leastCost': [
    'Nothing under {cost} wins the reward found here.',
    'Nalezenou odměnu za méně než {cost} nezískáš.',
  ],
  'evening.adopt': ['Choose these variants', 'Zvolit tyto varianty'],
  'evening.adopt.hint': [
    'Reserves their scrolls. The quests left out release theirs.',
    'Rezervuje jim svitky. Vynechané questy své svitky uvolní.',
  ],
  'evening.adopted': [
    'The evening is planned. Its variants are chosen and their scrolls reserved.',
    'Večer je naplánovaný. Varianty jsou zvolené a svitky rezervované.',
  ],
  'evening.isAdopted': ['These variants are chosen', 'Tyto varianty jsou zvolené'],
  'evening.outdone': [
    'What you have chosen is better (reward {reward}, cost {cost}), so it stays.',
    'Tvoje zvolené varianty jsou lepší (odměna {reward}, cena {cost}), a tak zůstávají.',
  ],
  'evening.leftOut': ['Left out', 'Vynecháno'],
  'evening.out-of-reach': [
    'Out of reach, even with all the scrolls: {names}',
    'Nestačí ani všechny svitky: {names}',
  ],
  'evening.short-of-scrolls': [
    'Only short of scrolls: {names}',
    'Šlo by vyhrát, ale nezbyly svitky: {names}',
  ],
  'evening.blanks': ['Figures are missing: {names}', 'Chybí údaje: {names}'],
  'evening.no-monsters': ['No monsters yet: {names}', 'Zatím bez příšer: {names}'],
  'evening.no-reward': ['The reward is 0: {names}', 'Odměna je 0: {names}'],
  'evening.not-found': ['No way found yet to fit in: {names}', 'Zatím se nepodařilo zařadit: {names}'],
  'evening.castThere': [
    'Already cast on {name}, and counted in the cost: {spells}',
    'Už zakouzleno na {name}, a započteno v ceně: {spells}',
  ],
  'evening.worst': [
    'With the worst reading of the unsure rules: {chance}',
    'Při nejhorším výkladu nejistých pravidel: {chance}',
  ],
  'evening.leftOver': ['Scrolls left over', 'Zbylé svitky'],
  'evening.scrolls': ['{count}×\u00a0{name}', '{count}×\u00a0{name}'],
  'evening.noneLeft': ['none', 'žádné'],
} as const satisfies Words;
