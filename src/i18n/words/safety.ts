import type { Words } from '../translator.ts';

export const safetyWords = {
  safety: ['Safety', 'Bezpečnost'],
  'safety.planned': ['Planned for: {safety}', 'Plánuje se na: {safety}'],
  'safety.change': ['Change', 'Změnit'],
  'safety.all': ['all readings', 'každý výklad pravidel'],
  'safety.own': ['one reading of the rules', 'jeden výklad pravidel'],
  'safety.all.label': ['under all readings', 'při každém výkladu pravidel'],
  'safety.all.hint': [
    'The chance must hold however the unsure rules are read',
    'Šance musí platit při každém výkladu nejistých pravidel',
  ],
  'safety.reserve': ['reserve {reserve}', 'rezerva {reserve}'],
  'safety.reserve.label': ['Reserve', 'Rezerva'],
  'safety.reserve.hint': [
    "The chance must hold with the hero's attack and defence this much lower",
    'Šance musí platit i s útokem a obranou hrdiny o tolik nižšími',
  ],
  'safety.assumed': ['(assumed)', '(náš odhad)'],
  'safety.less': ['With less safety:', 'S menší bezpečností:'],
  'safety.noGain': [
    'Less safety was not found to gain anything tonight.',
    'Menší bezpečnost by dnes podle výpočtu nic nepřinesla.',
  ],
  'safety.without.reserve': ['no reserve', 'bez rezervy'],
  'safety.gives.one': ['{what}: cost {cost}', '{what}: cena {cost}'],
  'safety.gives': ['{what}: reward {reward}, cost {cost}', '{what}: odměna {reward}, cena {cost}'],
  'log.worse': [
    'The log of {name} was worse than predicted: {gaps}.',
    'Log boje {name} byl horší než výpočet: {gaps}.',
  ],
  'log.check.hero': [
    "Check the hero's base figures, gear, abilities and spells.",
    'Zkontroluj základní hodnoty hrdiny, výbavu, ability a kouzla.',
  ],
  'log.check.quest': [
    "Check the monsters' figures and kinds, and the spells on them.",
    'Zkontroluj hodnoty a druhy příšer a kouzla na ně.',
  ],
  'log.take': ['Take {percent} as the reserve', 'Nastavit rezervu {percent}'],
  'log.taken': ['The reserve is now {percent}.', 'Rezerva je teď {percent}.'],
  'log.show': ['Show the log', 'Ukázat log'],
  'log.mended': ['I found the mistake', 'Chybu jsem našel'],
  'log.mended.done': ['This log no longer gives a warning.', 'Na tento log už plánovač neupozorňuje.'],
  'safety.ask': ['What would less safety give?', 'Co by dala menší bezpečnost?'],
  'log.more': ['What to do', 'Co s tím'],
} as const satisfies Words;
