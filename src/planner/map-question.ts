// What the recommendation depends on, and nothing else, so that an edit elsewhere starts no search.
import { hasBlanks } from '../core/blanks.ts';
import { cached } from '../core/cached.ts';
import { fightAgainst, type Loadout, loadoutOf, NO_LOADOUT } from '../core/fight.ts';
import { canWear } from '../core/gear.ts';
import {
  findRow,
  type Plan,
  type Quest,
  rewardOf,
  type Row,
  rowById,
  type Setup,
  type Spell,
} from '../core/plan.ts';
import { isSafe, safeOddsOf, type Safety, safetyOf } from '../core/safety.ts';
import type { EveningQuest, EveningRequest, QuestLoadout } from '../search/evening/types.ts';
import type { QuestQuestion } from '../search/question.ts';
import { type Claim, claimsOf, Stock } from './stock.ts';
import { chosenIn } from './variants.ts';

export interface MapQuest extends EveningQuest {
  /** The loadout that the player settled on. The other quests are planned around it. */
  chosen: Loadout | null;
}

export interface MapQuestion extends Setup<Spell> {
  safety: Safety;
  /** The quests that can be answered: they have monsters, and rest on no blank and no red cell. */
  quests: MapQuest[];
  /** What every quest of the plan holds, whether it can be answered or not. */
  claims: Claim[];
}

/** What a red cell makes unusable: a quest, a spell or an item, or a figure that every quest rests on. */
export type Refused = { list: 'quests' | 'spells' | 'items'; id: string } | { list: 'all' };

export function isRefused(refused: readonly Refused[], list: Refused['list'], id?: string): boolean {
  return refused.some((each) => each.list === list && (each.list === 'all' || each.id === id));
}

export function restsOnRefused(refused: readonly Refused[], { id, cast = [] }: Quest): boolean {
  return (
    isRefused(refused, 'all') ||
    isRefused(refused, 'quests', id) ||
    cast.some((spell) => isRefused(refused, 'spells', spell))
  );
}

// On a large map it pays to go through the abilities and the advisors only once.
const hasSharedBlanks = cached((plan: Plan) => hasBlanks(fightAgainst(plan, [], NO_LOADOUT)));

/** Whether the quest lacks monsters, or a figure that every fight of it needs. */
export function isIncomplete(plan: Plan, { groups, cast = [] }: Quest): boolean {
  const spells = cast.map((id) => rowById(plan.spells, id));
  return (
    groups.length === 0 ||
    hasSharedBlanks(plan) ||
    hasBlanks({ hero: plan.hero, groups, spells, items: [], abilities: [], advisors: [] })
  );
}

/** The same list for as long as the rows stay, so that two questions are quick to compare. */
const unnamed = cached((rows: Row[]) => rows.map(({ note: _note, ...row }) => ({ ...row, name: '' }))) as <
  R extends Row,
>(
  rows: R[],
) => R[];

export function mapQuestion(plan: Plan, refused: readonly Refused[] = []): MapQuestion {
  const usable = <R extends Row>(rows: R[], list: 'spells' | 'items'): R[] =>
    refused.length > 0 ? unnamed(rows).filter(({ id }) => !isRefused(refused, list, id)) : unnamed(rows);
  return {
    hero: plan.hero,
    spells: usable(plan.spells, 'spells'),
    items: usable(plan.items, 'items'),
    abilities: unnamed(plan.abilities),
    advisors: unnamed(plan.advisors),
    rules: plan.rules,
    safety: safetyOf(plan),
    quests: plan.quests
      .filter((quest) => !isIncomplete(plan, quest) && !restsOnRefused(refused, quest))
      .map((quest) => {
        const { id, groups, cast = [] } = quest;
        const chosen = chosenIn(plan, quest);
        return {
          id,
          groups: unnamed(groups),
          cast,
          reward: rewardOf(quest),
          chosen: chosen ? loadoutOf(chosen) : null,
        };
      }),
    claims: claimsOf(plan),
  };
}

/** Why there is no point in fighting the quest. Null if there is one. */
export function whyPointless({ groups, reward }: MapQuest): 'no-monsters' | 'no-reward' | null {
  if (groups.every(({ count }) => count === 0)) return 'no-monsters';
  return reward === 0 ? 'no-reward' : null;
}

/** Whether the search of the evening decides on the quest. */
export function isOpenToSearch(quest: MapQuest): boolean {
  return !quest.chosen && !whyPointless(quest);
}

/** The quests that are open to the search, with the scrolls that are neither cast nor chosen. */
export function eveningRequest(
  question: MapQuestion,
  seconds: number,
  known: readonly QuestLoadout[],
): EveningRequest {
  const { claims: _claims, quests, ...setup } = question;
  return {
    ...setup,
    spells: new Stock(question).spellsFor(null),
    quests: quests.filter(isOpenToSearch),
    seconds,
    known,
  };
}

/** One quest alone, with the scrolls that the given stock has free for it. */
export function questQuestion(
  question: MapQuestion,
  { id, groups, cast }: MapQuest,
  stock: Stock,
): QuestQuestion {
  const { claims: _claims, quests: _quests, ...setup } = question;
  return { ...setup, spells: stock.spellsFor(id), groups, cast };
}

/** Whether the loadout can be had from the stock, and is as safe as the question asks. */
export function isWin(question: MapQuestion, loadout: QuestLoadout, stock: Stock): boolean {
  const { id, spells, items } = loadout;
  const isListed = spells.every((spell) => findRow(question.spells, spell));
  const { groups, chosen } = rowById(question.quests, id);
  if (!isListed || stock.shortagesFor({ quest: id, spells }, !chosen).length > 0 || !canWear(question, items))
    return false;
  const fight = fightAgainst(question, groups, loadout);
  return !hasBlanks(fight) && isSafe(safeOddsOf(fight, question.safety), question.safety);
}
