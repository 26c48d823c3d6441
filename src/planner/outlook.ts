import { type Assignment, differenceOf, type Totals } from './assignment.ts';

/** An evening. Its reward counts the chosen variants that win, and its cost leaves out what is cast or chosen. */
export interface Outlook extends Totals {
  assignments: Assignment[];
  /** The quests that earn the reward. */
  won: string[];
  proved: boolean;
}

export function changeBetween(
  now: Outlook,
  after: Outlook,
): Totals & { gained: string[]; losesSome: boolean; isExact: boolean } {
  return {
    ...differenceOf(after, now),
    gained: after.won.filter((id) => !now.won.includes(id)),
    losesSome: now.won.some((id) => !after.won.includes(id)),
    isExact: now.proved && after.proved,
  };
}
