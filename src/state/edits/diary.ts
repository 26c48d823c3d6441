// The diary, which accounts for every scroll that is spent or looted. A merge counts the stock by it.
import { costOf } from '../../core/fight.ts';
import { plain } from '../../core/numbers.ts';
import { type DiaryLine, MAX_FIGURE, type Plan, rowById } from '../../core/plan.ts';
import { LIMITS } from '../../io/limits.ts';
import { append, assign, defineEdit, rowIn, snapshot } from './draft.ts';
import type { Edit, Report } from './edit.ts';

/** A line's figures take a few kB. Past this many, only the lines that have a log keep theirs. */
const LINES_WITH_FIGURES = 50;

/** Spends the scrolls of these spells, and writes the line that says so. */
export function spendScrolls(
  plan: Plan,
  ids: readonly string[],
  line: Omit<DiaryLine, 'spells' | 'cost'>,
  report: Report,
): void {
  const spent = ids.map((id) => rowById(snapshot(plan.spells), id));
  for (const id of ids) {
    const spell = rowIn(plan.spells, id);
    spell.count = Math.max(0, spell.count - 1);
  }
  plan.diary ??= [];
  const { diary } = plan;
  const oldest =
    diary.length < LIMITS.diaryLines ? -1 : snapshot(diary).findIndex(({ totals, note }) => !totals && !note);
  if (oldest >= 0) {
    diary.splice(oldest, 1);
    report.remarks.push({ code: 'diary-full' });
  }
  const cost = Math.min(plain(costOf(spent)), MAX_FIGURE);
  append(diary, { ...line, spells: spent.map(({ name }) => name), cost }, LIMITS.diaryLines);
  const aged = diary[diary.length - 1 - LINES_WITH_FIGURES];
  if (aged && !aged.totals) delete aged.plan;
}

export function noteLoot(lineId: string, name: string, count: number): Edit {
  return defineEdit((plan) => {
    const line = rowIn(plan.diary ?? [], lineId);
    line.loot ??= [];
    const known = line.loot.find((each) => each.name === name);
    if (known) known.count = Math.min(known.count + count, MAX_FIGURE);
    else line.loot.push({ name, count });
  });
}

export function changeLine(
  id: string,
  fields: Partial<Pick<DiaryLine, 'name' | 'note' | 'totals' | 'luck' | 'checked'>>,
): Edit {
  return defineEdit((plan) => assign<DiaryLine>(rowIn(plan.diary ?? [], id), fields));
}
