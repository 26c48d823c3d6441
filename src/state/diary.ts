import type { DiaryLine, KeptFight } from '../core/plan.ts';

/** Whether the line has all that the planner needs to check itself against the game. */
export function isLogged(line: DiaryLine): line is DiaryLine & KeptFight {
  return Boolean(line.plan && line.totals && line.luck);
}
