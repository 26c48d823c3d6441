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
    'The part that proves an evening could not be loaded. It needs a connection the first time, and a site that allows WebAssembly.',
    'Část, která večer ověřuje, se nepodařilo načíst. Poprvé potřebuje připojení a web, který povoluje WebAssembly.',
  ],
  'evening.held': [
    'Of that cost, {cost} is held by chosen variants that do not count. Untick Chosen to have them planned again.',
    'Zvolené varianty, které se nepočítají, drží svitky za {cost}. Zruš u nich Zvoleno a naplánují se znovu.',
  ],
  'evening.gap': ['Not proved: a better evening may exist.', 'Neověřeno: lepší večer možná existuje.'],
  'evening.cost': ['Cost {cost}.', 'Cena {cost}.'],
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
    'Našel se večer s odměnou vyšší o {reward}. Mění plán pro „{quest}“.',
  ],
  'evening.offer.cost': [
    'An evening that costs {cost} less was found. It changes the plan for {quest}.',
    'Našel se večer levnější o {cost}. Mění plán pro „{quest}“.',
  ],
  'evening.offer.take': ['Use it', 'Použít'],
  estimate: ['{text} (estimate)', '{text} (odhad)'],
  'evening.leftOver': ['Scrolls left over', 'Zbylé svitky'],
  'evening.scrolls': ['{count}×\u00a0{name}', '{count}×\u00a0{name}'],
  'evening.noneLeft': ['None.', 'Žádné.'],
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
  'evening.short': [
    "This variant misses the asked chance, so it is not in tonight's total.",
    'Varianta nemá požadovanou šanci. Do součtu večera nezapočteno.',
  ],
  'evening.noReward': ["It is not in tonight's total.", 'Do součtu večera nezapočteno.'],
  'deal.cheaper.sure': ['You also win for sure for {saving} less', 'Jistě vyhraješ i o {saving} levněji'],
  'deal.cheaper.chance': [
    'A chance of {chance} is possible for {saving} less',
    'Šanci {chance} máš i o {saving} levněji',
  ],
  'leftOut.noneToGet': [
    'More scrolls of the spells on your list would not help.',
    'Další svitky kouzel z tvého seznamu nepomohou.',
  ],
  'leftOut.getReserve': [
    'For the reserve, get {scrolls} for {cost}.',
    'Pro rezervu sežeň za {cost} ještě {scrolls}.',
  ],
  'leftOut.spare.noReserve': [
    'the spare scrolls win only without the reserve',
    'zbylé svitky stačí jen bez rezervy',
  ],
  'leftOut.noScrolls': [
    'Without spells it is not safe, and you have entered no scrolls yet.',
    'Bez kouzel to bezpečné není a žádné svitky zatím nemáš zadané.',
  ],
  'setback.reserve': [
    'The chosen variant of {quest} is now less safe than you ask.',
    'Zvolená varianta questu {quest} teď není tak bezpečná, jak žádáš.',
  ],
  'scrolls.enter': ['Enter my scrolls', 'Zadat moje svitky'],
  'scrolls.title': ['Which scrolls do you have?', 'Které svitky máš?'],
  'scrolls.hint': [
    'Say how many you have of each. The planner then chooses among them.',
    'Napiš, kolik kterých máš. Plánovač z nich pak vybere.',
  ],
  'scrolls.others': [
    'Other spells, and what each scroll is worth to you, are entered on the Spells sheet.',
    'Další kouzla a cenu svitků zadáš na listu Kouzla.',
  ],
  'scrolls.assumed': [
    '{stat} is not known, and is assumed to stay.',
    '{stat} není známá, předpokládá se beze změny.',
  ],
  'scrolls.added': ['Your scrolls are on the Spells sheet.', 'Tvoje svitky jsou na listu Kouzla.'],
  'leftOut.kept': ['It takes scrolls that you are keeping.', 'Potřebuje svitky, které šetříš.'],
  'leftOut.withKept': ['Your kept {spells} would win it.', 'Vyhrály by ho šetřené svitky: {spells}.'],
  'evening.noHold': [
    'Its reward is 0, so it holds no scrolls tonight.',
    'Má odměnu 0, a tak si dnes žádné svitky nedrží.',
  ],
} as const satisfies Words;
