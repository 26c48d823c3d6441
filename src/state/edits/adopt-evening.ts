import { reachesChance } from '../../core/judgement.ts';
import { rowById } from '../../core/plan.ts';
import { fail } from '../../io/problem.ts';
import type { EveningAnswer } from '../../search/evening.ts';
import { type EveningWishes, keptVariants } from '../evening-request.ts';
import { standingOf } from '../standing.ts';
import { castOn } from '../stock.ts';
import { defineEdit, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';
import { adoptVariant, checkFree } from './variants.ts';

/**
 * Chooses a variant for each planned quest, and releases the reservations of all others that are not kept.
 * The search is not taken at its word: one variant that misses the chance or lacks a scroll refuses the whole evening.
 */
export function adoptEvening(answer: EveningAnswer, { chance, kept }: EveningWishes, name: string): Edit {
  return defineEdit((plan, report) => {
    const before = snapshot(plan);
    const staying = keptVariants(before, kept);
    // All are released first, since an early quest may be given the scrolls that a later one holds now.
    for (const quest of plan.quests)
      if (!staying.some((variant) => variant.quest === quest.id)) delete quest.chosen;

    const planned = answer.quests.filter(({ isKept }) => !isKept);
    for (const { id: quest, spells, items } of planned) {
      const alreadyCast = castOn(before, quest).length;
      const found = { name, quest, spells, items, ...(alreadyCast > 0 && { alreadyCast }) };
      adoptVariant(found, { isChosen: true, isShown: false }).run(plan, report);
    }

    const after = snapshot(plan);
    for (const variant of staying) checkFree(after, variant);
    for (const { id } of planned) {
      const standing = standingOf(after, rowById(after.variants, rowById(after.quests, id).chosen!));
      const isCastKept = String(castOn(after, id)) === String(castOn(before, id));
      if (!isCastKept || !standing.isCastable || !reachesChance(standing.answer, chance)) fail('changed');
    }
  });
}
