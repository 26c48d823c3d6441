import { costOf, fightOf } from '../core/fight.ts';
import { plain } from '../core/numbers.ts';
import type { DiaryLine, KeptFight, Plan } from '../core/plan.ts';
import type { LineAddress } from './edits/fights.ts';

/** A line of either list. A kept fight has no date and no outcome. */
export type Line = LineAddress & Omit<DiaryLine, 'date' | 'outcome'> & Partial<DiaryLine>;

function lineOf(kept: KeptFight): Line {
  const { spells } = fightOf(kept.plan, kept.plan.variants[0]!);
  return { ...kept, list: 'fights', spells: spells.map(({ name }) => name), cost: plain(costOf(spells)) };
}

/** The latest first. */
export function linesOf({ fights = [], diary = [] }: Pick<Plan, 'fights' | 'diary'>): Line[] {
  return [...fights.map(lineOf), ...diary.map((line): Line => ({ ...line, list: 'diary' }))].reverse();
}

/** Whether it has all that the planner needs to check itself against the game. */
export function isLogged(line: Line): line is Line & KeptFight {
  return Boolean(line.plan && line.totals && line.luck);
}
