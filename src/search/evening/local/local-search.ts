// Finds good evenings fast, by annealing in doubles. It proves nothing, and the core judges all that it offers.
import { findRow } from '../../../core/plan.ts';
import type { Context } from '../context.ts';
import type { Deadline } from '../../deadline.ts';
import type { LoadoutColumn, OpenQuest } from '../model.ts';
import type { EveningRequest } from '../types.ts';
import type { Allotment } from './annealing.ts';
import type { Trial } from './gauge.ts';
import { QuestSets } from './quest-sets.ts';
import { Race } from './race.ts';
import { retuned, withScroll } from './tuning.ts';
import type { Workshop } from './workshop.ts';

/** Whether the quest is won when it takes one helpful scroll after another from the whole stock. */
function mayBeWon(workshop: Workshop, quest: OpenQuest): boolean {
  const { gauge, bare } = workshop.startOf(quest);
  const additiveFirst = workshop.arsenal.spells
    .filter((term) => term !== undefined)
    .sort((a, b) => Number(b.isAdditive) - Number(a.isAdditive));
  let trial = bare;
  for (const term of additiveFirst) {
    for (let copy = 0; copy < quest.limits[term.spell]! && trial.margin < 0; copy++) {
      const more = gauge.measure(withScroll(trial.scrolls, term), trial.outfit);
      if (more.margin > trial.margin) trial = more;
    }
  }
  return retuned(gauge, trial).margin > -0.1;
}

export function winsIn({ pool, workshop }: Context, allotment: Allotment): LoadoutColumn[] {
  return [...allotment].flatMap(([quest, trial]: [OpenQuest, Trial]) =>
    trial.margin < 0 ? [] : (pool.confirm(quest, workshop.startOf(quest).gauge.loadoutOf(trial)) ?? []),
  );
}

/** Offers its best evening to the incumbent, and gives the other allotments that it ended on. */
export function searchLocally(
  context: Context,
  known: EveningRequest['known'] = [],
  deadline: Deadline,
): Allotment[] {
  const { model, workshop, incumbent } = context;
  const needs = new Map<OpenQuest, number>();
  const start = new Map<OpenQuest, Trial>();
  for (const quest of model.quests) {
    if (deadline.hasPassed) break;
    if (!mayBeWon(workshop, quest)) continue;
    const { gauge, bare } = workshop.startOf(quest);
    needs.set(quest, Math.max(0, -bare.margin));
    const loadout = findRow(known, quest.id);
    if (loadout) start.set(quest, gauge.read(loadout));
  }
  if (needs.size === 0) return [];
  const race = new Race(workshop, new QuestSets(needs), {
    onLead: (allotment) => incumbent.promise(() => winsIn(context, allotment)),
    isOver: () => {
      context.tick();
      return deadline.hasPassed;
    },
  });
  race.run(start);
  return race.allotments;
}
