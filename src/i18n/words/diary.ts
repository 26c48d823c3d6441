import type { Words } from '../translator.ts';

export const diaryWords = {
  log: ["The game's log", 'Log ze hry'],
  'log.figure': ['Figure', 'Hodnota'],
  'log.total': ['In the log', 'V logu'],
  'log.luck': ['Luck %', 'Náhoda %'],
  'log.ours': ['By the planner', 'Podle plánovače'],
  'log.agrees': ['agrees', 'souhlasí'],
  'log.partial': [
    'Fill in all four figures of a column, 0 included.',
    'Ve sloupci vyplň všechny čtyři hodnoty, i nulové.',
  ],
  'log.add': ['Add the log', 'Doplnit log'],
  'log.correct': ['Correct the log', 'Opravit log'],
  'log.note': ['Write a note', 'Napsat poznámku'],
  'log.hint': [
    'With the four totals and their luck, the planner checks its rules against the game. Both are optional.',
    'Ze čtyř celkových hodnot a jejich náhody si plánovač ověří pravidla proti hře. Obojí je nepovinné.',
  ],
  'log.tooOld': [
    'Only the last 50 fights keep their figures, so this one can no longer be checked against a log.',
    'Hodnoty si pamatuje jen posledních 50 bojů, tento už proto s logem porovnat nejde.',
  ],
  'fights.current': [
    'No other settings fit these fights better. The planner is off by {gap} on average.',
    'Žádné jiné nastavení těmto bojům neodpovídá lépe. Průměrná odchylka je {gap}.',
  ],
  'fights.better': [
    'These fights fit best with “{readings}”: off by {gap} on average, against {now} now.',
    'Těmto bojům nejlépe odpovídá „{readings}“: průměrná odchylka {gap}, nyní {now}.',
  ],
  'fights.rolls': [
    'The luck in these fights points to “{readings}”.',
    'Náhoda v těchto bojích ukazuje na výklad „{readings}“.',
  ],
  'fights.adopt': ['Adopt these settings', 'Převzít nastavení'],
  'fights.adopted': ['The rule settings are changed.', 'Nastavení pravidel je změněno.'],
  'lost.hint': [
    "{quest}, {variant}. How many were killed, by the game's log? Count the kills by spells too.",
    '{quest}, {variant}. Kolik příšer podle logu hry padlo? Počítej i ty, které zabila kouzla.',
  ],
  'lost.fled': ['({count} fled)', '({count} uteklo)'],
  'lost.blank': ['Enter the kills, 0 included.', 'Zadej počet zabitých, i nulu.'],
  'lost.tooFew': [
    'The spells alone kill {count}. If they killed fewer, correct the spell or its ticks first.',
    'Už sama kouzla zabijí {count}. Pokud jich zabila méně, oprav nejdřív kouzlo nebo označené příšery.',
  ],
  'lost.then': [
    'The scrolls are spent, and the rest of the quest stays on the map.',
    'Svitky se odečtou a zbytek questu zůstane na mapě.',
  ],
  'lost.save': ['Save the fight', 'Uložit boj'],
  'lost.done': [
    'Lost: {name}. The scrolls are spent, and the fight is in the diary on the Map.',
    'Prohráno: {name}. Svitky jsou odečtené a boj je v deníku na Mapě.',
  ],
  'diary.empty': [
    'Each fight that you end with “I won” or “I lost” is written here.',
    'Sem se zapíše každý boj, který ukončíš tlačítkem „Vyhrál jsem“ nebo „Prohrál jsem“.',
  ],
  'diary.date': ['Date', 'Datum'],
  'diary.outcome': ['Outcome', 'Výsledek'],
  'diary.won': ['won', 'výhra'],
  'diary.lost': ['lost', 'prohra'],
  'diary.undated': ['earlier', 'dříve'],
  'diary.noLuck': ['add the luck to compare it with the log', 'pro srovnání s logem doplň náhodu'],
  'diary.gaps': ['the log differs: {gaps}', 'log se liší: {gaps}'],
  'diary.agrees': ['the log agrees', 'log souhlasí'],
  'log.differs': ['(log {gap})', '(log {gap})'],
} as const satisfies Words;
