// The evening's question, and how its answer stands to the variants that are chosen now.
import { ownerBlanks } from '../core/blanks.ts';
import { reachesChance } from '../core/judgement.ts';
import { exact, plain } from '../core/numbers.ts';
import {
  findRow,
  type Owner,
  type Plan,
  type Quest,
  rewardOf,
  type Spell,
  type Variant,
} from '../core/plan.ts';
import type { EveningAnswer, EveningRequest } from '../search/evening.ts';
import { standingOf } from './standing.ts';
import { carriedOn, castOn, stockOfSpell } from './stock.ts';
import { isSameLoadout } from './variants.ts';

export interface EveningWishes {
  /** In percent. */
  chance: number;
  /** The quests whose chosen variants stay as they are. */
  kept: readonly string[];
}

function chosenIn(plan: Plan, { chosen }: Quest): Variant | undefined {
  return chosen === undefined ? undefined : findRow(plan.variants, chosen);
}

/** The chosen variants, but for any that the spells cast since have ruled out. */
export function keepableVariants(plan: Plan): Variant[] {
  return plan.quests
    .flatMap((quest) => chosenIn(plan, quest) ?? [])
    .filter((variant) => !standingOf(plan, variant).isTooLate);
}

export function keptVariants(plan: Plan, kept: readonly string[]): Variant[] {
  return keepableVariants(plan).filter(({ quest }) => kept.includes(quest));
}

/** The spells of which the kept variants need more than is left after all that is cast. No evening can then be had. */
export function overspentByKept(plan: Plan, kept: readonly string[]): Spell[] {
  const keptQuests = new Set(keptVariants(plan, kept).map(({ quest }) => quest));
  return plan.spells.filter(({ id }) => {
    const { free, claims } = stockOfSpell(plan, id);
    const released = claims.reduce(
      (sum, claim) => sum + (keptQuests.has(claim.quest) ? 0 : claim.reserved),
      0,
    );
    return free + released < 0 && claims.some(({ quest, reserved }) => reserved > 0 && keptQuests.has(quest));
  });
}

/** The spells and items that no search uses. */
export function ownersWithBlanks(plan: Plan): Owner[] {
  return (['spells', 'items'] as const).flatMap((list): Owner[] =>
    plan[list].filter((owner) => ownerBlanks(list, owner).length > 0),
  );
}

/** Reservations are no part of it, unless they are kept. So adopting the answer leaves the question as it was. */
export function eveningRequest(plan: Plan, { chance, kept }: EveningWishes, seconds: number): EveningRequest {
  const { format, version, hero, spells, items, abilities, advisors, rules } = plan;
  const quests = plan.quests.map((quest) => ({
    id: quest.id,
    name: '',
    groups: quest.groups,
    reward: rewardOf(quest),
  }));
  return {
    plan: {
      format,
      version,
      name: '',
      hero,
      quests,
      spells,
      items,
      abilities,
      advisors,
      variants: [],
      rules,
    },
    chance,
    seconds,
    alreadyCast: quests
      .map(({ id }) => ({ quest: id, spells: castOn(plan, id) }))
      .filter((cast) => cast.spells.length > 0),
    kept: keptVariants(plan, kept).map((variant) => ({
      quest: variant.quest,
      spells: carriedOn(plan, variant),
      items: variant.items,
    })),
  };
}

/** Whether adopting the answer would change nothing. */
export function isAdopted(plan: Plan, answer: EveningAnswer, kept: readonly string[]): boolean {
  const keptQuests = new Set(keptVariants(plan, kept).map(({ quest }) => quest));
  return plan.quests.every((quest) => {
    const [chosen, planned] = [chosenIn(plan, quest), findRow(answer.quests, quest.id)];
    return (
      keptQuests.has(quest.id) || (chosen && planned ? isSameLoadout(chosen, planned) : !chosen && !planned)
    );
  });
}

export type Totals = Pick<EveningAnswer, 'reward' | 'cost'>;

/** The totals of the variants that are chosen now, if they beat the answer, as they may beat one that was cut short. */
export function betterChoices(plan: Plan, answer: Totals, { chance, kept }: EveningWishes): Totals | null {
  let [reward, cost] = [exact.zero, exact.zero];
  for (const quest of plan.quests) {
    const chosen = chosenIn(plan, quest);
    const standing = chosen && standingOf(plan, chosen);
    if (!standing?.answer) continue;
    const counts = standing.isCastable && rewardOf(quest) > 0 && reachesChance(standing.answer, chance);
    if (counts) reward = reward.plus(rewardOf(quest));
    if (counts || kept.includes(quest.id)) cost = cost.plus(standing.answer.cost);
  }
  const own = { reward: plain(reward), cost: plain(cost) };
  return own.reward > answer.reward || (own.reward === answer.reward && own.cost < answer.cost) ? own : null;
}
