import type { Words } from '../translator.ts';

export const recommendationWords = {
  'evening.totals': [
    'Tonight: {won} of {count} quest, reward {reward}, cost {cost}.|Tonight: {won} of {count} quests, reward {reward}, cost {cost}.',
    'Dnes večer: {won} z {count} questu, odměna {reward}, cena {cost}.|Dnes večer: {won} ze {count} questů, odměna {reward}, cena {cost}.|Dnes večer: {won} z {count} questů, odměna {reward}, cena {cost}.',
  ],
  'evening.proved': ['Nothing is better.', 'Lépe to nejde.'],
  'evening.provedAround': [
    'Beside your chosen variants, nothing is better.',
    'Se zvolenými variantami to lépe nejde.',
  ],
  'evening.improving': ['Improving…', 'Vylepšuji…'],
  'evening.noSolver': [
    'The solver could not be loaded, perhaps because this site forbids WebAssembly. The evening was planned without it.',
    'Řešič se nepodařilo načíst, tento web možná zakazuje WebAssembly. Večer je naplánován bez něj.',
  ],
  'evening.gap.reward': [
    'Not proved: the reward might be up to {reward} more.',
    'Neověřeno: odměna může být až o {reward} vyšší.',
  ],
  'evening.gap.cost': [
    'Not proved: it might cost up to {cost} less.',
    'Neověřeno: cena může být až o {cost} nižší.',
  ],
  'evening.further': ['Search further', 'Hledat dál'],
  'evening.offer.reward': [
    'An evening with {reward} more reward was found. It changes the plan for {quest}.',
    'Našel se večer s odměnou vyšší o {reward}. Mění plán pro quest {quest}.',
  ],
  'evening.offer.cost': [
    'An evening that costs {cost} less was found. It changes the plan for {quest}.',
    'Našel se večer levnější o {cost}. Mění plán pro quest {quest}.',
  ],
  'evening.offer.take': ['Use it', 'Použít'],
  'evening.chance': [
    'The evening is planned for a chance of at least {chance}.',
    'Večer se plánuje na šanci aspoň {chance}.',
  ],
  'evening.chance.change': ['Change it', 'Změnit'],
  'evening.short': [
    'This variant misses the asked chance, so it earns no reward.',
    'Varianta nemá požadovanou šanci, a tak se odměna nepočítá.',
  ],
  'evening.short.readings': [
    'Under another reading of the unsure rules this variant has only {chance}, so it earns no reward.',
    'Při jiném výkladu nejistých pravidel má varianta jen {chance}, a tak se odměna nepočítá.',
  ],
  'readings.take': ['Play safe tonight', 'Pojistit celý večer'],
  'readings.take.chosen': ['Unpin, play safe', 'Odepnout a pojistit'],
  'readings.column': ['Unsure rules', 'Nejistá pravidla'],
  'readings.letGo': ['The choice is let go in {quests}.', 'Volba se tím ruší: {quests}.'],
  'readings.take.hint': [
    'Plan the whole evening so that it wins however the unsure rules are read.',
    'Naplánovat celý večer tak, aby vyšel při každém výkladu nejistých pravidel.',
  ],
  'readings.taken': [
    'The evening is now planned under all readings.',
    'Večer se teď plánuje pro každý výklad nejistých pravidel.',
  ],
  'readings.cost': ['{cost} dearer', 'o {cost} dražší'],
  'readings.reward': ['reward −{reward}', 'odměna −{reward}'],
  'readings.free': ['at no cost', 'bez příplatku'],
  estimate: ['{text} (estimate)', '{text} (odhad)'],
  'evening.noReward': ['It earns no reward.', 'Odměna se nepočítá.'],
  'evening.worst': ['unsure rules: at worst {chance}', 'nejistá pravidla: nejhůř {chance}'],
  'evening.leftOver': ['Scrolls left over', 'Zbylé svitky'],
  'evening.scrolls': ['{count}×\u00a0{name}', '{count}×\u00a0{name}'],
  'evening.noneLeft': ['None.', 'Žádné.'],
  'deal.cheaper.sure': [
    'A sure win is possible for {saving} less.',
    'Jistá výhra je možná o {saving} levněji.',
  ],
  'deal.cheaper.chance': [
    'A chance of {chance} is possible for {saving} less.',
    'Šance {chance} je možná o {saving} levněji.',
  ],
  'deal.surer.sure': ['A sure win is possible for {cost}.', 'Jistá výhra je možná za {cost}.'],
  'deal.surer.chance': ['A chance of {chance} is possible for {cost}.', 'Šance {chance} je možná za {cost}.'],
  'deal.take': ['Let go of it', 'Zrušit volbu'],
  'deal.take.hint': [
    'The quest is recommended again, and your variant stays as a column',
    'Quest dostane znovu doporučení a tvoje varianta zůstane jako sloupec',
  ],
  'leftOut.no-monsters': ['Every count is 0.', 'Všechny počty jsou 0.'],
  'leftOut.no-reward': ['Its reward is 0.', 'Jeho odměna je 0.'],
  'leftOut.not-found': [
    'No way to fit it in was found in time.',
    'Nestihlo se zjistit, jak ho do večera zařadit.',
  ],
  'leftOut.short': [
    'Needs {spells}, which {quests} uses.|Needs {spells}, which {quests} use.',
    'Chybí {spells}. Tyto svitky dnes dostává {quests}.|Chybí {spells}. Tyto svitky dnes dostávají {quests}.',
  ],
  'leftOut.get': ['For {cost}, get {scrolls}.', 'Za {cost} sežeň {scrolls}.'],
  'leftOut.get.unproved': ['Less might do.', 'Možná stačí i méně.'],
  'leftOut.got': ['I got them', 'Už je mám'],
  'leftOut.got.hint': [
    'Adds those scrolls to your stock, and chooses the win that uses them',
    'Přidá ty svitky do zásoby a zvolí výhru, která je použije',
  ],
  'leftOut.got.done': [
    'The scrolls are added, and reserved for {name}.',
    'Svitky jsou přidané a rezervované pro quest {name}.',
  ],
  'leftOut.noneToGet': ['No further scrolls would do.', 'Nepomohou ani další svitky.'],
  'leftOut.orGet': ['Or, for {cost}, get {scrolls}.', 'Nebo za {cost} sežeň {scrolls}.'],
  'leftOut.per-fight': [
    'Out of reach: it would take more casts than one fight allows of {spells}.',
    'Nedosažitelné kvůli omezení na jeden boj: {spells}.',
  ],
  'leftOut.limit': [
    '{name} (once per fight)|{name} ({count} per fight)',
    '{name} (jednou za boj)|{name} ({count}× za boj)',
  ],
  'leftOut.unowned': ['You own too few scrolls.', 'Máš málo svitků.'],
  'leftOut.too-weak': [
    'Out of reach: all your scrolls and gear give at most a chance of {chance}.',
    'Nedosažitelné: se všemi svitky a výbavou je šance nejvýš {chance}.',
  ],
  'leftOut.hopeless': [
    'Out of reach: all your scrolls and gear are not enough.',
    'Nedosažitelné: nestačí ani všechny svitky a výbava.',
  ],
  'leftOut.stronger': ['It takes {percent} more attack and defence.', 'Chybí {percent} útoku i obrany.'],
  'leftOut.shown': [
    'Shown is the best that the spare scrolls give.',
    'Vidíš to nejlepší, co dají zbylé svitky.',
  ],
  'leftOut.spare': ['with the spare scrolls {chance}', 'se zbylými svitky šance {chance}'],
  'leftOut.first': ['Fight this first', 'Dát přednost'],
  'leftOut.first.hint': [
    'Chooses its cheapest win, and plans the other quests around it',
    'Zvolí jeho nejlevnější výhru a ostatní questy naplánuje kolem ní',
  ],
  'setback.chance': [
    'The chosen variant of {quest} falls from {was} to {is}.',
    'Zvolené variantě questu {quest} klesá šance z {was} na {is}.',
  ],
  'setback.gear-cannot-be-worn': [
    'The gear of the chosen variant of {quest} now cannot be worn.',
    'Výbavu zvolené varianty questu {quest} teď nejde obléct.',
  ],
  'setback.missing-scrolls': [
    'The chosen variant of {quest} now lacks scrolls.',
    'Zvolené variantě questu {quest} teď chybějí svitky.',
  ],
  'setback.more': [
    'So does {count} more.|So do {count} more.',
    'Podobně je na tom {count} další.|Podobně jsou na tom {count} další.|Podobně je na tom {count} dalších.',
  ],
  'leftOut.first.done': [
    '{name} has its scrolls now. Other quests may drop out for it, as the Map shows.',
    '{name} má teď své svitky. Jiné questy kvůli tomu mohou vypadnout, uvidíš to na Mapě.',
  ],
} as const satisfies Words;
