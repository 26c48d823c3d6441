import { type Action, type EffectType, ruleOf } from '../core/effect-types.ts';
import { MAX_CASTS, MAX_FIGURE, MAX_ROWS, OWNER_LISTS, type Plan } from '../core/plan.ts';
import { MAX_RESERVE } from '../core/safety.ts';
import { fail } from './problem.ts';

export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  fileBytes: 5 * MEGABYTE,
  backupBytes: 50 * MEGABYTE,
  unpackedWorkbookBytes: 20 * MEGABYTE,
  quests: 200,
  rows: MAX_ROWS,
  /** An earlier release could keep a full list of fights beside a full diary, and both become lines. */
  diaryLines: 2 * MAX_ROWS,
  /** A table of every quest's groups, or of items with further effects, is longer than any one list. */
  tableRows: 10_000,
  tableColumns: 1000,
  sheetCells: 2_000_000,
  workbookCells: 5_000_000,
  casts: MAX_CASTS,
  effects: 8,
  text: 500,
} as const;

export interface Range {
  min: number;
  max: number;
  whole?: boolean;
  /** Only such a figure may be written with a percent sign. */
  isPercent?: boolean;
}

/** One set of ranges for the file reader, the table reader and the editor. */
export const RANGES = {
  amount: { min: 0, max: MAX_FIGURE },
  count: { min: 0, max: MAX_FIGURE, whole: true },
  points: { min: -MAX_FIGURE, max: MAX_FIGURE },
  change: { min: -100, max: MAX_FIGURE, isPercent: true },
  share: { min: 0, max: MAX_FIGURE, isPercent: true },
  percent: { min: 0, max: 100, isPercent: true },
  reserve: { min: 0, max: MAX_RESERVE, isPercent: true },
  luckPercent: { min: 0, max: 20, whole: true, isPercent: true },
  roll: { min: -20, max: 20, whole: true, isPercent: true },
} satisfies Record<string, Range>;

const EFFECT_RANGES: Record<Action, Range> = {
  add: RANGES.points,
  multiply: RANGES.change,
  kill: RANGES.percent,
  scare: RANGES.percent,
};

export function rangeOfEffect(effect: { type: EffectType }): Range {
  return EFFECT_RANGES[ruleOf(effect).action];
}

export function checkRange(value: number, { min, max, whole }: Range): number {
  if (value < min) fail('too-small', { value, min });
  if (value > max) fail('too-large', { value, max });
  if (whole && !Number.isInteger(value)) fail('not-whole', { value });
  return value || 0;
}

/** Any fight reaches a chance of 0, so that cannot be asked for. */
export function checkChance(percent: number): number {
  return percent > 0 ? percent : fail('zero-chance');
}

export function checkText(text: string): string {
  // An emoji is one character, and two UTF-16 units.
  const isLong =
    text.length > 2 * LIMITS.text || (text.length > LIMITS.text && Array.from(text).length > LIMITS.text);
  if (isLong) fail('text-too-long', { max: LIMITS.text });
  return text;
}

export function checkBytes(bytes: number, max: number = LIMITS.fileBytes): void {
  if (bytes > max) fail('file-too-large', { max: max / MEGABYTE });
}

export function checkTextBytes(text: string): void {
  checkBytes(text.length);
  if (text.length * 3 > LIMITS.fileBytes) checkBytes(new TextEncoder().encode(text).length);
}

export function checkLength(list: readonly unknown[], max: number): void {
  if (list.length > max) fail('too-many', { max });
}

/** What an edit could push past a limit, so that whatever is saved opens again. */
export function checkPlanSize(plan: Plan): void {
  checkLength(plan.quests, LIMITS.quests);
  checkLength(plan.diary ?? [], LIMITS.diaryLines);
  const owners = OWNER_LISTS.map((list) => plan[list]);
  for (const list of [...owners, plan.variants, plan.bestiary, ...plan.quests.map((quest) => quest.groups)])
    checkLength(list, LIMITS.rows);
  for (const variant of plan.variants) checkLength(variant.spells, LIMITS.casts);
  for (const owner of owners.flat()) checkLength(owner.effects, LIMITS.effects);
}
