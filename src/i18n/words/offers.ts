import type { Words } from '../translator.ts';

export const offerWords = {
  'offer.cheaper': ['Take the cheaper win', 'Zvolit levnější'],
  'offer.safer': ['Take the safe win', 'Zvolit bezpečnou'],
  'offer.deal.hint': [
    'Chooses that win. Your variant stays as a column.',
    'Zvolí tu výhru. Tvoje varianta zůstane jako sloupec.',
  ],
  'offer.deal.done': ['{name} has a new plan.', '{name} má nový plán.'],
  'offer.first': ['Fight this first', 'Dát přednost'],
  'offer.first.hint': [
    'Chooses its cheapest win, and plans the other quests around it',
    'Zvolí jeho nejlevnější výhru a ostatní questy naplánuje kolem ní',
  ],
  'offer.first.done': ['{name} has its scrolls now.', '{name} má teď své svitky.'],
  'offer.anyway': ['Fight it anyway', 'Přesto bojovat'],
  'offer.anyway.hint': ['Chooses the win with the most to spare', 'Zvolí výhru s největší rezervou'],
  'offer.anyway.done': ['{name} is chosen, without the reserve.', '{name}: zvoleno, bez rezervy.'],
  'offer.kept': ['Use the kept ones', 'Použít šetřené'],
  'offer.kept.hint': [
    'Stops keeping those scrolls, and chooses the win that uses them',
    'Přestane ty svitky šetřit a zvolí výhru, která je použije',
  ],
  'offer.kept.done': [
    'The kept scrolls are reserved for {name}.',
    'Šetřené svitky jsou rezervované pro „{name}“.',
  ],
  'offer.got': ['I got them', 'Už je mám'],
  'offer.got.hint': [
    'Adds those scrolls to your stock, and chooses the win that uses them',
    'Přidá ty svitky do zásoby a zvolí výhru, která je použije',
  ],
  'offer.got.done': [
    'The scrolls are added, and reserved for {name}.',
    'Svitky jsou přidané a rezervované pro „{name}“.',
  ],
  'offer.loses': [
    '{quests} drops out of tonight.|{quests} drop out of tonight.',
    'Z večera vypadne {quests}.|Z večera vypadnou {quests}.',
  ],
  'offer.tonight': ['Tonight then: reward {reward}, cost {cost}', 'Večer pak: odměna {reward}, cena {cost}'],
  'offer.weighing': ['Working out what it does to tonight…', 'Počítám, co to udělá s večerem…'],
  'deal.safer.sure': ['A safe win costs {cost}', 'Bezpečná výhra stojí {cost}'],
  'deal.safer.chance': ['A chance of {chance} costs {cost}', 'Šance {chance} stojí {cost}'],
  'deal.drop': ['Leave out {spells}.', 'Vynech: {spells}.'],
  'deal.wear': ['Change the gear: {items}.', 'Změň výbavu: {items}.'],
  'deal.add': ['Add {spells}.', 'Přidej: {spells}.'],
  notPlan: ['This is not the plan, which is {name}.', 'Tohle není plán, tím je {name}.'],
  'notPlan.take': ['Make this the plan', 'Zvolit jako plán'],
  'variant.unpin': ['Unpin it, and use the recommendation', 'Odepnout a použít doporučení'],
  'map.offer': ['Offer', 'Nabídka'],
  'map.got': ['To get', 'Sehnat'],
} as const satisfies Words;
