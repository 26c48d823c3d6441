import type { Words } from '../translator.ts';

export const tableImportWords = {
  'table.title': ['Monsters from a table', 'Příšery z tabulky'],
  'table.hint': [
    'Paste cells from a spreadsheet, or pick a CSV, TSV or xlsx file. You see how it was understood before anything is added.',
    'Vlož buňky z tabulky, nebo vyber soubor CSV, TSV či xlsx. Než se cokoli přidá, uvidíš, jak jsme tabulce porozuměli.',
  ],
  'table.paste': ['Paste the table here', 'Sem vlož tabulku'],
  'table.file': ['Pick a file', 'Vybrat soubor'],
  'table.sheet': ['Sheet', 'List'],
  'table.preview': ['Preview', 'Náhled'],
  'table.basis.header': [
    'The columns were read by their headers. Correct any that is wrong.',
    'Sloupce jsou určené podle záhlaví. Co nesedí, oprav.',
  ],
  'table.basis.guide': [
    'No labels were found, so it was read as the guide lays it out: name, count, attack, defence. Please check.',
    'Tabulka nemá popisky, čteme ji proto jako v návodu: název, počet, útok, obrana. Zkontroluj to.',
  ],
  'table.basis.guess': [
    'No known header was found, so the columns are a guess. Please check each.',
    'Známé záhlaví chybí, sloupce jsou proto jen odhad. Zkontroluj každý.',
  ],
  'table.turned': ['Each monster is a column', 'Každá příšera je sloupec'],
  'table.skipped': ['Title and header lines', 'Řádků nadpisu a záhlaví'],
  'table.titles': ['Left out as a title: {text}', 'Vynecháno jako nadpis: {text}'],
  'table.take': ['Take', 'Převzít'],
  'table.ignore': ['(leave out)', '(vynechat)'],
  'table.line.total': ['total', 'součet'],
  'table.line.maybe-total': ['a total?', 'součet?'],
  'table.line.remark': ['no figures', 'bez čísel'],
  'table.line.header': ['header', 'záhlaví'],
  'table.mend': [
    'Change a column, untick a line, or mend the table.',
    'Změň sloupec, odškrtni řádek, nebo oprav tabulku.',
  ],
  'table.comma': ['The comma is the decimal mark', 'Desetinná je čárka'],
  'table.dot': ['The dot is the decimal mark', 'Desetinná je tečka'],
  'table.isTotal': ['It is a total', 'Je to součet'],
  'table.isMonster': ['It is a monster', 'Je to příšera'],
  'table.replace': ["Replace the quest's monsters", 'Nahradit příšery questu'],
  'table.add': [
    'Add {count} group|Add {count} groups',
    'Přidat {count} skupinu|Přidat {count} skupiny|Přidat {count} skupin',
  ],
  'table.added': [
    'Added {count} group.|Added {count} groups.',
    'Přidána {count} skupina.|Přidány {count} skupiny.|Přidáno {count} skupin.',
  ],
} as const satisfies Words;
