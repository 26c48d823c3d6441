// The shapes that earlier releases stored, and the one step that brings them up to date.
import { completeByKey, differingFacts, monsterOf, ownMonster } from '../catalog/bestiary.ts';
import { carriedOn } from '../core/casts.ts';
import { costOf, fightOf } from '../core/fight.ts';
import { plain } from '../core/numbers.ts';
import {
  type DiaryLine,
  type Excerpt,
  findRow,
  MAX_FIGURE,
  MAX_ROWS,
  type Monster,
  type Plan,
  type Quest,
  type Row,
  type Sides,
  type Variant,
} from '../core/plan.ts';

export interface StoredVariant extends Variant {
  /** How many of the first spells are cast in the game. Today that is the quest's `cast`. */
  alreadyCast?: number;
}

export interface StoredExcerpt extends Excerpt {
  variants: StoredVariant[];
}

export interface StoredLine extends DiaryLine {
  plan?: StoredExcerpt;
}

/** A fight that was kept with its log. Today that is a diary line. */
export interface KeptFight extends Row {
  plan: StoredExcerpt;
  totals: Sides;
  luck: Sides;
}

/** A plan in the shape of any release. Every `Plan` is one. */
export interface PlanFile extends Omit<Plan, 'bestiary'> {
  variants: StoredVariant[];
  bestiary?: Monster[];
  fights?: KeptFight[];
  diary?: StoredLine[];
}

/** Each of `marked` is what one variant says is cast. They describe one fight, so a scroll in two of them was cast once. */
export function withMarkedCasts(quest: Quest, marked: readonly string[][]): Quest {
  const merged = marked.reduce(
    (known, next) => (next.length > known.length ? carriedOn(next, known) : carriedOn(known, next)),
    [],
  );
  return merged.length > 0 ? { ...quest, cast: carriedOn(quest.cast ?? [], merged) } : quest;
}

function castsOnQuests({ quests, variants }: StoredExcerpt): Pick<Excerpt, 'quests' | 'variants'> {
  const markedOn = ({ id }: Quest): string[][] =>
    variants.flatMap(({ quest, spells, alreadyCast }) =>
      alreadyCast && quest === id ? [spells.slice(0, alreadyCast)] : [],
    );
  return {
    quests: quests.map((quest) => withMarkedCasts(quest, markedOn(quest))),
    variants: variants.map(({ alreadyCast: _merged, ...variant }) => variant),
  };
}

/** A kept fight recorded neither a date nor an outcome, so its line has none. */
function linesOf(fights: readonly KeptFight[], diary: readonly DiaryLine[]): DiaryLine[] {
  const lineIds = new Set(diary.map(({ id }) => id));
  const fightIds = new Set(fights.map(({ id }) => id));
  let serial = 0;
  // Not random: two tabs must make the same plan of one record.
  const freeId = (): string => {
    const id = `f${++serial}`;
    return lineIds.has(id) || fightIds.has(id) ? freeId() : id;
  };
  return fights.map(({ plan, totals, luck, ...row }) => {
    const { spells } = fightOf(plan, plan.variants[0]!);
    return {
      ...row,
      id: lineIds.has(row.id) ? freeId() : row.id,
      spells: spells.map(({ name }) => name),
      cost: Math.min(plain(costOf(spells)), MAX_FIGURE),
      plan,
      totals,
      luck,
    };
  });
}

/**
 * A plan with no bestiary knew the monsters of its quests and past fights, the latest of each name.
 * Those that the map alone would not give are stored.
 */
function monstersToStore({ quests, spells, fights = [], diary = [] }: PlanFile): Monster[] {
  const fought = [...fights, ...diary].flatMap((line) => line.plan?.quests ?? []);
  const latest = completeByKey([...fought, ...quests].reverse().flatMap(({ groups }) => groups));
  return [...latest.values()]
    .filter((group) => {
      const onMap = ownMonster({ quests, bestiary: [] }, group.name);
      return !onMap || differingFacts(onMap, group).length > 0;
    })
    .slice(0, MAX_ROWS)
    .map((group, place) => {
      const marks = group.marks?.filter((id) => findRow(spells, id));
      return monsterOf({ ...group, marks: marks?.length ? marks : undefined }, `m${place + 1}`);
    });
}

/** Keys keep the reader's order, since tabs compare plans as JSON. */
export function upgrade(plan: PlanFile): Plan {
  const { bestiary: _bestiary, fights = [], diary, worn, shown, ...rest } = plan;
  const lines = fights.length > 0 ? [...linesOf(fights, diary ?? []), ...(diary ?? [])] : diary;
  // Before `worn` existed, the last kept fight told what the hero had on.
  const gear = worn ?? fights.at(-1)?.plan.variants[0]!.items.filter((id) => findRow(plan.items, id));
  return {
    ...rest,
    ...castsOnQuests(plan),
    bestiary: plan.bestiary ?? monstersToStore(plan),
    ...(lines && {
      diary: lines.map((line) =>
        line.plan ? { ...line, plan: { ...line.plan, ...castsOnQuests(line.plan) } } : line,
      ),
    }),
    ...(gear && { worn: gear }),
    ...(shown && { shown }),
  };
}
