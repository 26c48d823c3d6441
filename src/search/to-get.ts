// The cheapest scrolls to get for a quest, beside those that are free.
import { costOf, fightAgainst, type Loadout } from '../core/fight.ts';
import { plain } from '../core/numbers.ts';
import { rowById, timesIn } from '../core/plan.ts';
import { isSafe, safeOddsOf } from '../core/safety.ts';
import { cheapestWin } from './cheapest.ts';
import { castsLeft, type FreeSpell, type QuestQuestion } from './question.ts';
import { withVictimsFirst } from './victims-first.ts';

export interface ToGet {
  reached: boolean;
  /** The spell id of each scroll to get. The list is empty if no scrolls would win. */
  spells: string[];
  cost: number;
  proved: boolean;
  /** The loadout that wins with those scrolls. */
  win?: Loadout;
}

/** Lists each spell twice: at no cost for its free scrolls, and at its cost for the rest of its limit per fight. */
function withBought(question: QuestQuestion, boughtId: (id: string) => string): QuestQuestion {
  const spells = question.spells.flatMap((spell): FreeSpell[] => {
    const room = castsLeft({ ...spell, free: Infinity }, question);
    return [
      { ...spell, cost: 0 },
      { ...spell, id: boughtId(spell.id), free: Math.max(0, room - spell.free) },
    ];
  });
  const groups = question.groups.map((group) => ({
    ...group,
    marks: group.marks?.flatMap((id) => [id, boughtId(id)]),
  }));
  return { ...question, spells, groups };
}

export function scrollsToGet(question: QuestQuestion, seconds: number): ToGet {
  const prefix = '+'.repeat(1 + Math.max(0, ...question.spells.map(({ id }) => id.length)));
  const { reached, proved, items, ...found } = cheapestWin({
    ...withBought(question, (id) => prefix + id),
    seconds,
    takesAnyCheapest: true,
  });
  if (!reached) return { reached, spells: [], cost: 0, proved };

  let cast = found.spells.map((id) => (id.startsWith(prefix) ? id.slice(prefix.length) : id));
  const lacked = ({ id, free }: FreeSpell): number =>
    Math.max(0, timesIn(cast, id) - timesIn(question.cast, id) - free);
  // The search takes a scroll that costs nothing whether it is needed or not.
  for (const spell of question.spells.filter(({ cost }) => cost === 0)) {
    while (lacked(spell) > 0) {
      const fewer = cast.toSpliced(cast.lastIndexOf(spell.id), 1);
      const fight = fightAgainst(question, question.groups, { spells: fewer, items });
      if (!isSafe(safeOddsOf(fight, question.safety), question.safety)) break;
      cast = fewer;
    }
  }
  const spells = question.spells.flatMap((spell) => Array.from({ length: lacked(spell) }, () => spell.id));
  return {
    reached,
    spells,
    cost: plain(costOf(spells.map((id) => rowById(question.spells, id)))),
    proved,
    win: withVictimsFirst(question, { spells: cast, items }),
  };
}
