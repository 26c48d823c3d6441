// The evening's question, with its scrolls as vectors.
import { fightAgainst, type Loadout } from '../../core/fight.ts';
import type { Exact } from '../../core/numbers.ts';
import { timesIn } from '../../core/plan.ts';
import { type SafeOdds, safeOddsOf } from '../../core/safety.ts';
import { castsLeft, type Question } from '../question.ts';
import { priceOf } from './amounts.ts';
import type { EveningQuest, EveningRequest } from './types.ts';

/** A number of scrolls for each spell, in the question's order. */
export type ScrollCounts = readonly number[];

export interface ModelQuest extends EveningQuest {
  index: number;
  /** The most scrolls of each spell that the quest can still cast from the stock. */
  limits: ScrollCounts;
}

/** A way to win one quest: a column of the linear program. Spells cast already are not in its use or cost. */
export interface LoadoutColumn extends Loadout {
  quest: ModelQuest;
  use: ScrollCounts;
  cost: Exact;
  odds: SafeOdds;
}

export interface EveningModel {
  question: Question;
  quests: ModelQuest[];
  stock: ScrollCounts;
  costs: readonly number[];
}

export function countScrolls(question: Question, spells: readonly string[]): ScrollCounts {
  return question.spells.map(({ id }) => timesIn(spells, id));
}

export function fits(use: ScrollCounts, limits: ScrollCounts): boolean {
  return use.every((count, spell) => count <= limits[spell]!);
}

export function minCounts(a: ScrollCounts, b: ScrollCounts): ScrollCounts {
  return a.map((count, spell) => Math.min(count, b[spell]!));
}

export function without(stock: ScrollCounts, use: ScrollCounts): ScrollCounts {
  return stock.map((count, spell) => count - use[spell]!);
}

export function leftAfter(stock: ScrollCounts, columns: readonly LoadoutColumn[]): ScrollCounts {
  return columns.reduce((left, { use }) => without(left, use), stock);
}

/** The part of the stock that the quests' limits let them cast. */
export function usableBy(quests: readonly ModelQuest[], stock: ScrollCounts): ScrollCounts {
  return stock.map((count, spell) =>
    Math.min(
      count,
      quests.reduce((all, { limits }) => all + limits[spell]!, 0),
    ),
  );
}

/** Has the core judge the loadout in exact arithmetic. The caller must check that it reaches the chance. */
export function judgeColumn(
  { question, costs }: EveningModel,
  quest: ModelQuest,
  { spells, items }: Loadout,
): LoadoutColumn {
  const odds = safeOddsOf(fightAgainst(question, quest.groups, { spells, items }), question.safety);
  const use = countScrolls(question, spells.slice(quest.cast.length));
  return { quest, spells, items, use, cost: priceOf(use, costs), odds };
}

export function eveningModelOf(request: EveningRequest): EveningModel {
  const { quests, seconds: _seconds, known: _known, ...question } = request;
  const { spells } = question;
  return {
    question,
    quests: quests.map((quest, index) => ({
      ...quest,
      index,
      limits: spells.map((spell) => castsLeft(spell, quest)),
    })),
    stock: spells.map(({ free }) => free),
    costs: spells.map(({ cost }) => cost),
  };
}
