import type { Words } from '../translator.ts';

export const ruleWords = {
  credit: [
    'The rules come from the guide “Počítání questů” on the Niborea wiki, by Roxik (2012). Each is marked by how sure it is.',
    'Pravidla vycházejí z návodu „Počítání questů“ na wiki hry Niborea, jehož autorem je Roxik (2012). U každého je uvedeno, nakolik je jisté.',
  ],
  legend: ['The marks', 'Značky'],
  'legend.stated': ['The guide says so.', 'Návod to říká.'],
  'legend.probable': ['The guide says so, with a doubt.', 'Návod to říká, ale s pochybností.'],
  'legend.assumed': ['The guide is silent, and this is our reading.', 'Návod mlčí a tohle je náš výklad.'],
  win: ['Who wins', 'Kdo vyhraje'],
  'win.stated.product': [
    "The hero's attack × defence must be higher than the quest's. A tie loses, and a loss may kill him.",
    'Útok × obrana hrdiny musí být víc než u questu. Shoda je prohra a prohra může hrdinu zabít.',
  ],
  'win.probable.fifth': [
    "His attack must also be at least a fifth of the quest's defence.",
    'Hrdinův útok navíc musí být aspoň pětina obrany questu.',
  ],
  'win.stated.luck': [
    'Luck moves all four figures by up to 5% either way.',
    'Náhoda posune všechny čtyři hodnoty až o 5 % nahoru či dolů.',
  ],
  'win.assumed.rolls': [
    'Each figure has its own roll, and every whole percent is equally likely. A sure win then needs a margin above about 22%.',
    'Každá hodnota má vlastní hod a každé celé procento padá stejně často. Jistá výhra pak chce převahu nad zhruba 22 %.',
  ],
  'win.assumed.empty': [
    'With no monster left, the hero always wins.',
    'Když nezbude žádná příšera, hrdina vyhraje vždy.',
  ],
  quest: ['The quest, in order', 'Quest, popořadě'],
  'quest.stated.wall': [
    'Fire Wall kills at the moment it is cast. Whom it picks is not known, so you tick them.',
    'Ohnivá zeď zabíjí ve chvíli zakouzlení. Koho si vybere, se neví, proto oběti označuješ.',
  ],
  'quest.probable.weakening': [
    'A weakening of one kind becomes a percentage of the whole quest as it stands at casting, averaged over attack and defence. That is why order matters.',
    'Oslabení jednoho druhu se přepočte na procento celého questu, jak vypadá při zakouzlení, a zprůměruje se přes útok a obranu. Proto na pořadí záleží.',
  ],
  'quest.assumed.cuts': [
    'Those percentages are cut to whole ones, before and after averaging.',
    'Tato procenta se před průměrováním i po něm useknou na celá.',
  ],
  'quest.stated.kills': [
    'Kills before the fight take whole monsters from each group separately: 5% of 151 is 7, and of 10 none. Those that flee are not kills.',
    'Zabíjení před bojem bere celé kusy z každé skupiny zvlášť: 5 % ze 151 je 7, z 10 nic. Kdo uteče, není zabitý.',
  ],
  'quest.assumed.order': [
    'Other removals round the same way. Kills come before flight, spells before gear, and gear weakens what is left.',
    'Ostatní úbytky se zaokrouhlují stejně. Zabíjení je před útěkem, kouzla před výbavou a výbava oslabuje až to, co zbylo.',
  ],
  hero: ['The hero, in order', 'Hrdina, popořadě'],
  'hero.assumed.passive': [
    'Points from gear, abilities and advisors are added to the base first.',
    'Nejprve se k základu přičtou body z předmětů, abilit a poradců.',
  ],
  'hero.stated.stages': [
    'Gold spells come next; then points and neutral spells, in cast order; then the other spells and the advisors.',
    'Následují zlatá kouzla; pak body a neutrální kouzla v pořadí kouzlení; nakonec ostatní kouzla a poradci.',
  ],
  'hero.stated.multiply': [
    'Percentages multiply: +20% and +15% make +38%.',
    'Procenta se násobí: +20 % a +15 % dá +38 %.',
  ],
  'hero.assumed.share': [
    'Percentages of gear and abilities come last. A bonus against one kind or size counts by its share of the strength that is left.',
    'Procenta z předmětů a abilit jsou poslední. Bonus proti druhu či velikosti platí podle jejich podílu na zbylé síle.',
  ],
  'hero.assumed.scaling': [
    "An ability's figures are multiplied by its level, and a size ability raises both stats. Anointing raises a spell's figures by its percentage. A spell cast twice acts twice.",
    'Hodnoty ability se násobí levelem a abilita proti velikosti zvedá útok i obranu. Pomazání zvýší hodnoty kouzla o své procento. Dvakrát zakouzlené kouzlo působí dvakrát.',
  ],
} as const satisfies Words;
