// What the last search for a plan's evening found. It is derived, so the storage keeps it apart and may drop it.
import hash from '@emotion/hash';
import type { Plan, Quest } from '../core/plan.ts';
import type { Recommendation } from '../planner/assignment.ts';
import { isEnough, standingOf } from '../planner/standing.ts';
import { variantsOf } from '../planner/variants.ts';

export interface LastSearch extends Recommendation {
  /** The question on which the search has ended. Null while the assignments are only a start. */
  question: Plan | null;
  hasFailed?: boolean;
  /** A better evening that would change the open quest's loadout. It waits for the player's word, or for his next edit. */
  offer?: Recommendation;
}

const NOTHING = { reward: 0, cost: 0 };

/** Before any search, the quest on screen starts from the cheapest of the player's variants that wins it. */
export function startingPoint(plan: Plan, quest: Quest | null): LastSearch {
  const [own] = (quest && !quest.chosen ? variantsOf(plan, quest.id) : [])
    .filter((variant) => isEnough(plan, variant))
    .sort((a, b) => standingOf(plan, a).answer!.cost - standingOf(plan, b).answer!.cost);
  const assignments = own ? [{ id: own.quest, spells: own.spells, items: own.items }] : [];
  return { ...NOTHING, gap: NOTHING, assignments, question: null };
}

/** Raise it when the stored shape changes. A text of another shape is then dropped, as a damaged one is. */
const SHAPE = 2;

const digest = (data: unknown): string => hash(JSON.stringify([SHAPE, data]));

export function writeLastSearch({ reward, cost, gap, assignments, question }: LastSearch): string {
  const found: Recommendation = { reward, cost, gap, assignments };
  return JSON.stringify({ found, checksum: digest(found), asked: digest(question) });
}

/** Null if the text is damaged. What was found for another question is only a start. */
export function readLastSearch(text: string, question: Plan): LastSearch | null {
  try {
    const { found, checksum, asked } = JSON.parse(text) as {
      found: Recommendation;
      checksum: string;
      asked: string;
    };
    return checksum === digest(found)
      ? { ...found, question: asked === digest(question) ? question : null }
      : null;
  } catch {
    return null;
  }
}
