import type { Words } from '../translator.ts';

export const keyWords = {
  '← ↑ → ↓': ["Move; with Ctrl, to the table's edge", 'Pohyb; s Ctrl na kraj tabulky'],
  'Tab, Enter': [
    'Next cell; next row, where the Tabs began. Shift goes back.',
    'Další buňka; další řádek tam, kde začaly Taby. Se Shiftem zpět.',
  ],
  'Home, End': ['First or last cell of the row', 'První nebo poslední buňka řádku'],
  'A–Z, 0–9': [
    'Typing replaces the cell. A number cell takes sums such as =81-7.',
    'Psaní přepíše buňku. Číselná buňka umí výpočty jako =81-7.',
  ],
  F2: ['Edit the cell, as a double click does', 'Upravit buňku, stejně jako dvojklik'],
  Space: ["Tick, or open the cell's list", 'Mezerník zaškrtne, nebo otevře seznam buňky'],
  Esc: [
    'Cancel the edit. Esc and then Tab leaves the table.',
    'Zrušit úpravu. Esc a potom Tab opustí tabulku.',
  ],
  'Shift + ← ↑ → ↓': [
    'Select a range, as dragging does; Ctrl+A selects all',
    'Vybrat oblast, stejně jako tažení; Ctrl+A vybere vše',
  ],
  'Shift + Space': ['Select the whole row', 'Shift a mezerník vybere celý řádek'],
  Delete: ['Clear the selection', 'Vymazat výběr'],
  'Ctrl+D': ['Fill down', 'Vyplnit dolů'],
  'Ctrl+C, X, V': [
    'Copy, cut and paste, also to and from a spreadsheet',
    'Kopírovat, vyjmout a vložit, i z tabulkového programu a do něj',
  ],
  'Ctrl+Z': ['Undo', 'Zpět'],
  'Ctrl+Y, Ctrl+Shift+Z': ['Redo', 'Znovu'],
  'Alt + ↑ ↓': ['Move the row', 'Posunout řádek'],
  'Ctrl+Delete': ['Delete the row', 'Smazat řádek'],
  'Shift+F10': ["The row's menu, with sorting", 'Nabídka řádku, včetně řazení'],
  '← →, ↑ ↓': [
    'Among the variants: another column, and the controls in it',
    'Mezi variantami: jiný sloupec a ovládání v něm',
  ],
  'Space, ↑ ↓, Space': [
    "On a spell's number in a variant: change the cast order",
    'Na čísle kouzla ve variantě: změnit pořadí kouzlení',
  ],
} as const satisfies Words;
