import { costOf } from '../core/fight.ts';
import { plain } from '../core/numbers.ts';
import { findRow } from '../core/plan.ts';
import { type Assignment, differenceOf, type Totals, totalsOf } from './assignment.ts';
import { isWin, type MapQuestion } from './map-question.ts';
import { Stock } from './stock.ts';

/** An evening. Its reward counts the chosen variants that win, and its cost all that is cast or chosen. */
export interface Outlook extends Totals {
  assignments: Assignment[];
  /** The quests that earn the reward. */
  won: string[];
  proved: boolean;
}

export function outlookOf(question: MapQuestion, assignments: Assignment[], proved: boolean): Outlook {
  const stock = new Stock(question);
  const chosen = question.quests
    .flatMap(({ id, reward, cast, chosen }) =>
      chosen && (reward > 0 || cast.length > 0) ? { id, ...chosen } : [],
    )
    .filter((loadout) => isWin(question, loadout, stock));
  const won = [...assignments, ...chosen];
  const held = stock.with(assignments);
  const scrolls = question.claims.flatMap(({ quest }) => held.heldBy(quest));
  const cost = plain(costOf(scrolls.flatMap((id) => findRow(question.spells, id) ?? [])));
  return { reward: totalsOf(question, won).reward, cost, assignments, won: won.map(({ id }) => id), proved };
}

export function changeBetween(
  now: Outlook,
  after: Outlook,
): Totals & { gained: string[]; lost: string[]; isExact: boolean } {
  return {
    ...differenceOf(after, now),
    gained: after.won.filter((id) => !now.won.includes(id)),
    lost: now.won.filter((id) => !after.won.includes(id)),
    isExact: now.proved && after.proved,
  };
}
