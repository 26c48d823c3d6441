// Which sheet is open. `address.ts` keeps the sheet in the address, so that Back and a reload keep it.
import { create } from 'zustand';

export const SHEETS = ['fight', 'map', 'spells', 'hero', 'bestiary'] as const;
export type Sheet = (typeof SHEETS)[number];

export const SHEET_OF_LIST: Partial<Record<string, Sheet>> = {
  groups: 'fight',
  quests: 'map',
  evening: 'map',
  spells: 'spells',
  items: 'hero',
  abilities: 'hero',
  advisors: 'hero',
  bestiary: 'bestiary',
};

/** A plan's link, like any other address, opens on the fight. */
export function sheetInAddress(): Sheet {
  return SHEETS.find((sheet) => location.hash === `#${sheet}`) ?? 'fight';
}

export const useSheet = create<Sheet>(sheetInAddress);

export function showSheet(sheet: Sheet): void {
  useSheet.setState(sheet, true);
}

export const HERO_PARTS = ['items', 'abilities', 'upgrades', 'matchups'] as const;

/** Hero shows one of its parts at a time. */
export const useHeroPart = create<(typeof HERO_PARTS)[number]>(() => 'items');

/** Opens the sheet that has the list, if any has. */
export function showList(list: string): void {
  const sheet = SHEET_OF_LIST[list];
  if (sheet === 'hero') useHeroPart.setState(list === 'items' ? list : 'abilities', true);
  if (sheet) showSheet(sheet);
}
