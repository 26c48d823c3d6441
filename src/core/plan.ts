import { type EffectType, isRemovalType, type RemovalType } from './effect-types.ts';
import type { Rules } from './rules.ts';
import type { Safety } from './safety.ts';

export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'boss'] as const;
export const STAGES = ['gold', 'neutral', 'other'] as const;
export const STATS = ['attack', 'defence'] as const;
export const SIDES = ['hero', 'quest'] as const;
export const OWNER_LISTS = ['spells', 'items', 'abilities', 'advisors'] as const;
export const MAX_ROWS = 1000;
export const MAX_CASTS = 100;
/** A rule of the game. */
export const MAX_WORN = 14;
export const MAX_FIGURE = 1e9;
/** As a chance, in percent. */
export const SURE_WIN = 100;

export type Size = (typeof SIZES)[number];
export type Stage = (typeof STAGES)[number];
export type Stat = (typeof STATS)[number];
export type Side = (typeof SIDES)[number];
export type OwnerList = (typeof OWNER_LISTS)[number];

/** `null` means "not filled in yet" and is never read as 0. */
export type Figure = number | null;
export type Stats<T = number> = Record<Stat, T>;
export type Sides<T = number> = Record<Side, Stats<T>>;

export interface Row {
  id: string;
  name: string;
  note?: string;
}

export interface Target {
  kinds?: string[];
  sizes?: Size[];
  marked?: boolean;
}

export interface ChangeEffect extends Stats<Figure> {
  type: Exclude<EffectType, RemovalType>;
  against?: Target;
  note?: string;
}

export interface RemovalEffect {
  type: RemovalType;
  percent: Figure;
  against?: Target;
  note?: string;
}

export type Effect = ChangeEffect | RemovalEffect;

export interface Monster extends Row, Stats<Figure> {
  kinds?: string[];
  size?: Size;
  /** The spells that it is ticked for. In the bestiary, those that it was ticked for in an earlier fight. */
  marks?: string[];
}

/** What a monster is, whichever quest it stands in. */
export type Fact = Exclude<keyof Monster, keyof Row | 'marks'>;
export type Facts = Pick<Monster, Fact>;

/** Each fact with the value that means "not known". */
export const NO_FACTS: { [Each in Fact]: Monster[Each] } = {
  attack: null,
  defence: null,
  kinds: undefined,
  size: undefined,
};
export const FACTS = Object.keys(NO_FACTS) as Fact[];

/** How many of a group the player saw a cast spell kill. */
export interface Kills {
  spell: string;
  count: number;
}

export interface Group extends Monster {
  count: Figure;
  /** A tick is only a guess until it has an entry here. */
  killedBy?: Kills[];
}

export interface Quest extends Row {
  groups: Group[];
  /** What a win is worth when the evening is planned. 0 leaves the quest out. Read it with `rewardOf`. */
  reward?: number;
  /** The spells that are cast on it in the game already, in their order. */
  cast?: string[];
  /** The variant that the player settled on. Its scrolls are reserved. */
  chosen?: string;
  /** Set while the choice is only that of a tick. `after` spells were cast before it, and it may have added the variant. */
  chosenByCast?: { after: number; isAdded: boolean };
  /** The variant that the others are compared with. */
  baseline?: string;
}

export interface Owner extends Row {
  effects: Effect[];
}

/** All that is known of a spell, except how many scrolls of it there are. */
export interface SpellFacts extends Owner {
  stage: Stage;
  cost: number;
  maxPerFight: number;
  anointing: number;
}

export interface Spell extends SpellFacts {
  /** The scrolls owned, including those that are cast on a quest that is not fought yet. */
  count: number;
  /** How many of them the player is saving. No search uses those. */
  keep?: number;
  /** The player has yet to give its cost, so no search uses it. */
  unpriced?: boolean;
}

export interface Item extends Owner {
  slot?: string;
  /** False for one that is destroyed, or only thought of. Read it with `isOwned`. */
  owned?: boolean;
}

export interface Ability extends Owner {
  level: number;
  maxLevel?: number;
}

export interface Advisor extends Owner {
  active: boolean;
}

export interface Variant extends Row {
  quest: string;
  spells: string[];
  items: string[];
}

/** The hero, all that he could cast or wear, and the rules. With monsters and a loadout, it makes a fight. */
export interface Setup<S extends SpellFacts = SpellFacts> {
  hero: Stats<Figure>;
  spells: readonly S[];
  items: readonly Item[];
  abilities: readonly Ability[];
  advisors: readonly Advisor[];
  rules: Partial<Rules>;
}

export const OUTCOMES = ['won', 'lost'] as const;

/** Scrolls that a fight has brought. */
export interface Looted {
  name: string;
  count: number;
}

/** A fight that the player has finished, or a quest that he gave up after some casts. */
export interface DiaryLine extends Row {
  /** The id that the quest had. Read it with `questOf`. */
  quest?: string;
  /** As 2012-03-31. A fight that an early release kept has no date and no outcome. */
  date?: string;
  outcome?: (typeof OUTCOMES)[number];
  /** The names of the scrolls that it used up. */
  spells: string[];
  cost: number;
  loot?: Looted[];
  /** The plan as it stood, cut to the variant that was fought. */
  plan?: Excerpt;
  /** From the game's log. */
  totals?: Sides;
  luck?: Sides;
  /** The player has looked into why the log is worse than the planner's figures. */
  checked?: boolean;
}

export const IMPORT_SUBJECTS = ['sheet', 'column', 'word'] as const;

/** What the player has said that something in his workbook means. */
export interface ImportAnswer {
  about: (typeof IMPORT_SUBJECTS)[number];
  /** A column's table, or a word's column. Without it, the answer holds anywhere. */
  within?: string;
  /** The sheet's name, the header or the word. */
  text: string;
  /** A table, a role or another word. An empty one leaves the sheet or the column out. */
  meaning: string;
}

/** In the order of an import: a table may name rows of those before it. */
export const TABLE_IDS = [
  ...OWNER_LISTS,
  'bestiary',
  'quests',
  'groups',
  'variants',
  'hero',
  'rules',
] as const;
export type TableId = (typeof TABLE_IDS)[number];

/** A row of the plan that an imported table spoke of. */
export interface MetRow {
  table: TableId;
  /** Empty for the hero and the rules. */
  id: string;
  /** A group's quest, or the sheet that a quest without a name came from. */
  within?: string;
  /** Its name before the table renamed it. Other sheets may still use that. */
  formerly?: string;
  /** The columns in which the table gave it something, parted by spaces. Left out once the row is gone from the table. */
  filled?: string;
}

/** What a workbook or a table brought when it was last imported. */
export interface ImportMemory {
  /** The file's. Pasted cells have none. */
  name: string;
  rows: MetRow[];
  /** Those rows, as the import left them. */
  plan: Plan;
}

/** The part of a plan that its fights need. A diary line and a link to one fight hold no more. */
export interface Excerpt extends Setup<Spell> {
  format: 'quest-planner';
  version: 1;
  name: string;
  note?: string;
  quests: Quest[];
  spells: Spell[];
  items: Item[];
  abilities: Ability[];
  advisors: Advisor[];
  variants: Variant[];
}

/** A plan in today's shape. `io/upgrade.ts` describes the shapes of earlier releases. Read its safety with `safetyOf`. */
export interface Plan extends Excerpt, Partial<Safety> {
  /** The same in each file and link of one plan, on any device. */
  id?: string;
  /** When it was last edited, as an ISO 8601 time. */
  modified?: string;
  /** The hash of this version, and those of earlier ones that it builds on. Files and links have them. */
  versions?: string[];
  /** It is no plan to open, but monsters, spells and items for the receiver's own. */
  figuresOnly?: boolean;
  /** The stored monsters. `bestiaryOf` adds those on the map. */
  bestiary: Monster[];
  diary?: DiaryLine[];
  /** The items that the hero wore in his last fight. */
  worn?: string[];
  /** The oldest first. */
  importAnswers?: ImportAnswer[];
  /** The latest first. Links leave it out. */
  imports?: ImportMemory[];
  /** Where the plan opens. A link has it. */
  shown?: { quest: string; variant?: string };
}

export function blankPlan(name: string): Plan {
  return {
    format: 'quest-planner',
    version: 1,
    name,
    hero: { attack: null, defence: null },
    quests: [],
    spells: [],
    items: [],
    abilities: [],
    advisors: [],
    variants: [],
    rules: {},
    bestiary: [],
  };
}

export function rewardOf(quest: Pick<Quest, 'reward'>): number {
  return quest.reward ?? 1;
}

/** A line of an earlier release names its quest only in its figures. */
export function questOf({ quest, plan }: DiaryLine): string | undefined {
  return quest ?? plan?.quests[0]?.id;
}

export function wonQuests({ diary = [] }: Plan): Set<string | undefined> {
  return new Set(diary.filter(({ outcome }) => outcome === 'won').map(questOf));
}

/** The line without the figures of its fight, which are large and never edited. */
export function bareLine({ plan, ...line }: DiaryLine): DiaryLine {
  return compact({ ...line, quest: questOf({ ...line, plan }) });
}

export function isOwned(item: Item): boolean {
  return item.owned ?? true;
}

export function isRemoval(effect: Effect): effect is RemovalEffect {
  return isRemovalType(effect.type);
}

export function eachStat<T>(valueOf: (stat: Stat) => T): Stats<T> {
  return { attack: valueOf('attack'), defence: valueOf('defence') };
}

/** Leaves out the keys that are undefined, as the plan reader does. */
export function compact<T extends object>(row: T): T {
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined)) as T;
}

/** A deep copy, without the keys that are undefined. It works on an immer draft too, which structuredClone does not. */
export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function findRow<R extends { id: string }>(rows: readonly R[], id: string | undefined): R | undefined {
  return rows.find((row) => row.id === id);
}

/** For references that the reader and the editor have already checked. */
export function rowById<R extends { id: string }>(rows: readonly R[], id: string): R {
  const row = findRow(rows, id);
  if (!row) throw new RangeError(`Unknown id ${JSON.stringify(id)}`);
  return row;
}

/** Where the id stands in the list, from 1. */
export function placesOf(ids: readonly string[], id: string): number[] {
  return ids.flatMap((each, index) => (each === id ? index + 1 : []));
}

export function timesIn(ids: readonly string[], id: string): number {
  return ids.filter((each) => each === id).length;
}

export function countsOf(ids: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}
