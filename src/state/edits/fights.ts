// The end of a fight.
import { excerpt } from '../../core/excerpt.ts';
import { copyOf, type DiaryLine, type Plan, rowById, type Variant } from '../../core/plan.ts';
import { showsVictims } from '../../core/victims.ts';
import { checkRange } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { evaluationOf } from '../../planner/standing.ts';
import { isEmpty, plainVariant, type ShownVariant } from '../../planner/variants.ts';
import { storeGroups } from './bestiary.ts';
import { spendScrolls } from './diary.ts';
import { assign, defineEdit, removeWhere, rowIn, snapshot } from './draft.ts';
import type { Edit, Report } from './edit.ts';
import { checkOwned, checkThings, checkUnchanged, release } from './variants.ts';

export interface Ending {
  /** Of the diary's new line. */
  id: string;
  date: string;
  /** The spells of the plan that were really cast. */
  spent: string[];
}

/** Spends the scrolls, notes the gear and writes the diary. Gives the plan and the variant as they were fought. */
function settle(
  plan: Plan,
  seen: ShownVariant,
  { spent: spells, ...ending }: Ending & Pick<DiaryLine, 'outcome'>,
  report: Report,
): [Plan, Variant] {
  const [before, variant] = [snapshot(plan), plainVariant({ ...seen, spells })];
  checkThings(before, variant);
  checkUnchanged(before, seen.recommended ? seen : rowIn(before.variants, seen.id), seen);
  checkOwned(before, variant);
  const quest = rowIn(plan.quests, variant.quest);
  const line = { name: quest.name, quest: quest.id, ...ending, plan: copyOf(excerpt(before, variant)) };
  spendScrolls(plan, spells, line, report);
  storeGroups(plan, rowById(before.quests, quest.id).groups, spells, report);
  // An empty column says nothing of the hero's gear.
  if (!isEmpty(seen)) plan.worn = [...variant.items];
  // The fight is over: nothing is reserved for it, or cast on it, any more.
  release(plan, quest);
  delete quest.cast;
  return [before, variant];
}

export function winFight(seen: ShownVariant, ending: Ending): Edit {
  return defineEdit((plan, report) => {
    settle(plan, seen, { ...ending, outcome: 'won' }, report);
    removeWhere(plan.quests, ({ id }) => id === seen.quest);
  });
}

/** `kills` are the log's, by group id, with the kills by spells. The log hides the monsters that fled, so they go as well. */
export function loseFight(seen: ShownVariant, ending: Ending, kills: ReadonlyMap<string, number>): Edit {
  return defineEdit((plan, report) => {
    const { answer } = evaluationOf(...settle(plan, seen, { ...ending, outcome: 'lost' }, report));
    const { groups } = rowIn(plan.quests, seen.quest);
    for (const { id, killed, left } of answer?.groups ?? fail('changed')) {
      const logged = kills.get(id) ?? fail('changed');
      const group = rowIn(groups, id);
      group.count = killed + left - checkRange(logged, { min: 0, max: killed + left, whole: true });
      // Those who are left have survived the spells that show their victims.
      assign(group, {
        marks: group.marks?.filter(
          (spell) => !ending.spent.includes(spell) || !showsVictims(rowIn(plan.spells, spell)),
        ),
      });
    }
    removeWhere(groups, ({ count }) => count === 0);
    if (groups.length === 0) return removeWhere(plan.quests, ({ id }) => id === seen.quest);
    // They were made for the whole quest, and would bury the plan for what is left of it.
    if (plan.variants.some(({ quest }) => quest === seen.quest))
      report.remarks.push({ code: 'variants-outdated' });
    removeWhere(plan.variants, ({ quest }) => quest === seen.quest);
    report.shown = { questId: seen.quest, variantId: undefined };
  });
}
