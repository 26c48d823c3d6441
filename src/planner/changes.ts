// An offer is a change to the plan. The same value is weighed here, and applied by `takeChange`.
import { loadoutOf } from '../core/fight.ts';
import { compact, MAX_FIGURE, type Spell, timesIn } from '../core/plan.ts';
import type { Safety } from '../core/safety.ts';
import { planEvening } from '../search/evening.ts';
import type { QuestLoadout } from '../search/evening/types.ts';
import { eveningRequest, type MapQuestion } from './map-question.ts';
import { type Outlook, outlookOf } from './outlook.ts';

export interface Change {
  safety?: Safety;
  /** The loadout that its quest is to choose. */
  choice?: QuestLoadout;
  /** The scrolls that the player has got, and those that he no longer keeps, as an id for each. */
  got?: string[];
  released?: string[];
}

export function withScrollsChanged(spell: Spell, { got = [], released = [] }: Change): Spell {
  const count = Math.min(spell.count + timesIn(got, spell.id), MAX_FIGURE);
  return compact({
    ...spell,
    count,
    keep: Math.max(0, (spell.keep ?? 0) - timesIn(released, spell.id)) || undefined,
  });
}

function changed(question: MapQuestion, change: Change): MapQuestion {
  const { safety = question.safety, choice } = change;
  return {
    ...question,
    safety,
    spells: question.spells.map((spell) => withScrollsChanged(spell, change)),
    quests: question.quests.map((quest) =>
      quest.id === choice?.id ? { ...quest, chosen: loadoutOf(choice) } : quest,
    ),
    claims: question.claims.map((claim) =>
      claim.quest === choice?.id ? { ...claim, reserved: choice.spells.slice(claim.cast.length) } : claim,
    ),
  };
}

export interface ChangesRequest {
  question: MapQuestion;
  /** Tonight's loadouts, which each search starts from. */
  known: QuestLoadout[];
  changes: Change[];
  seconds: number;
  /** No proof is tried. */
  isQuick?: boolean;
}

/** The best evening that is found after each change. */
export async function weighChanges(
  { question, known, changes, seconds, isQuick }: ChangesRequest,
  onProgress?: (soFar: Outlook[]) => void,
): Promise<Outlook[]> {
  const found: Outlook[] = [];
  for (const change of changes) {
    const after = changed(question, change);
    const { quests, proved } = await planEvening({
      ...eveningRequest(after, seconds / changes.length, known),
      isQuick,
    });
    found.push(outlookOf(after, quests, proved));
    onProgress?.(found);
  }
  return found;
}
