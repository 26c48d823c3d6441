// A workbook that still has a quest which the diary shows as won was written before that fight.
import { nameKey } from '../../../catalog/names.ts';
import { findRow, MAX_FIGURE, type Plan, type Quest, questOf, wonQuests } from '../../../core/plan.ts';
import { repair } from '../../../core/repair.ts';
import { scrollsMoved } from '../../../merge/fights.ts';

function signatureOf({ name, groups }: Quest): string {
  return JSON.stringify([
    nameKey(name),
    groups.map((group) => `${nameKey(group.name)} ${group.count}`).sort(),
  ]);
}

/** The plan with the won quests that `read` would add again, and with the scrolls that it had before the first of them. */
export function beforeFights(own: Plan, read: Plan): Plan {
  const { diary = [] } = own;
  const won = wonQuests(own);
  const fought = diary.flatMap(
    ({ plan }) => plan?.quests.filter(({ id }) => won.has(id) && !findRow(own.quests, id)) ?? [],
  );
  const ids = new Map(fought.map((quest) => [signatureOf(quest), quest.id]));
  const quests = read.quests.flatMap((quest) => {
    const id = findRow(own.quests, quest.id) ? undefined : ids.get(signatureOf(quest));
    return id ? { ...quest, id } : [];
  });
  if (quests.length === 0) return own;
  const since = diary.slice(diary.findIndex((line) => findRow(quests, questOf(line))));
  const moved = scrollsMoved({ own, theirs: own, base: own }, since);
  const spells = own.spells.map((spell) => ({
    ...spell,
    count: Math.min(Math.max(0, spell.count - (moved.get(spell.id) ?? 0)), MAX_FIGURE),
  }));
  return repair({ ...own, spells, quests: [...own.quests, ...quests] }, false).plan;
}
