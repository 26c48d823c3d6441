import { ownerBlanks } from '../core/blanks.ts';
import { type Odds, plainOdds } from '../core/evaluate.ts';
import { costOf, fightOf, type Loadout } from '../core/fight.ts';
import { rollsNeeded } from '../core/judgement.ts';
import { plain } from '../core/numbers.ts';
import { type Item, MAX_CASTS, type Owner, type Plan, timesIn } from '../core/plan.ts';
import { leastPercent } from './least-strength.ts';
import { fold } from '../core/targets.ts';
import { Budget, finishes } from './solver/budget.ts';
import { allRolls, type Candidate } from './solver/candidate.ts';
import { CheapestGoal, LadderGoal } from './solver/goals.ts';
import { prepare, type Question } from './solver/problem.ts';
import { barestCandidate, solve } from './solver/solver.ts';

export interface CheapestRequest {
  /** Its hero, abilities, advisors, this quest and the spells cast already must have no blanks. */
  plan: Plan;
  quest: string;
  /** In percent: above 0, at most 100. */
  chance: number;
  seconds: number;
  /** Spells cast in the game already. They stay first, and count in the cost. */
  alreadyCast?: string[];
  insisted?: string[];
  heldBack?: string[];
  underEveryReading?: boolean;
  wantsLadder?: boolean;
  /** Plans to start from. The answer is never worse than one of these that the request allows. */
  known?: Loadout[];
  /** Any plan of the least cost will do, which is quicker than finding the best of them. */
  takesAnyCheapest?: boolean;
}

export interface Offer extends Loadout {
  cost: number;
  /** Under every reading, the rolls are those of the worst. */
  odds: Odds;
}

export interface CheapestAnswer extends Offer {
  reached: boolean;
  proved: boolean;
  /** No plan that costs less reaches the chance. Infinity if none reaches it at all. */
  leastCost: number;
  /** Spells and items left out for their blanks. */
  skipped: { spells: string[]; items: string[] };
  /** When not reached: the least whole percent on both base figures that would do with these spells and items. Null if none would. */
  missingPercent: number | null;
  /** Each cost that buys a better chance than any lower one. */
  ladder: Offer[];
  isLadderProved: boolean;
}

function isFilledIn(owner: Owner): boolean {
  return ownerBlanks('spells', owner).length === 0;
}

function slotsOf(items: readonly Item[]): Question['slots'] {
  const slots = new Map<string | Item, (Item | null)[]>();
  for (const item of items) {
    const key = item.slot ? fold(item.slot) : item;
    slots.set(key, [...(slots.get(key) ?? [null]), item]);
  }
  return [...slots.values()];
}

function questionOf({
  plan,
  quest,
  alreadyCast = [],
  insisted = [],
  heldBack = [],
  underEveryReading = false,
}: CheapestRequest): Question {
  const items = plan.items.filter(isFilledIn);
  let room = MAX_CASTS - alreadyCast.length;
  const stock = plan.spells.filter(isFilledIn).map((spell) => {
    const cast = timesIn(alreadyCast, spell.id);
    const most = heldBack.includes(spell.id)
      ? 0
      : Math.max(0, Math.min(spell.count, spell.maxPerFight, MAX_CASTS) - cast);
    const least = insisted.includes(spell.id) && cast === 0 && most > 0 && room-- > 0 ? 1 : 0;
    return { spell, least, most };
  });
  const fight = fightOf(plan, { quest, spells: alreadyCast, items: items.map(({ id }) => id) });
  return { fight, stock, slots: slotsOf(items), underEveryReading };
}

function offerOf({ fights, judgement }: Candidate): Offer {
  const { spells, items } = fights[0]!;
  return {
    spells: spells.map(({ id }) => id),
    items: items.map(({ id }) => id),
    cost: plain(costOf(spells)),
    odds: plainOdds(judgement),
  };
}

export function cheapestWin(
  request: CheapestRequest,
  onProgress?: (soFar: CheapestAnswer) => void,
): CheapestAnswer {
  const budget = new Budget(request.seconds);
  const problem = prepare(questionOf(request));
  const goal = new CheapestGoal(
    barestCandidate(problem),
    rollsNeeded(request.chance, allRolls(problem.fight.rules)),
  );
  const ladder = new LadderGoal();
  const withBlanks = (owners: readonly Owner[]): string[] =>
    owners.filter((owner) => !isFilledIn(owner)).map(({ id }) => id);
  const skipped = { spells: withBlanks(request.plan.spells), items: withBlanks(request.plan.items) };

  let [proved, isLadderProved] = [false, false];
  const answer = (): CheapestAnswer => ({
    ...offerOf(goal.best),
    reached: goal.isReached,
    proved,
    leastCost: proved ? (goal.isReached ? offerOf(goal.best).cost : Infinity) : 0,
    skipped,
    missingPercent: null,
    ladder: ladder.rungs.map(offerOf),
    isLadderProved,
  });

  if (onProgress) budget.onReport = () => onProgress(answer());
  proved = finishes(() => solve(problem, goal, budget));
  if (request.wantsLadder) {
    ladder.offer(goal.best);
    isLadderProved = finishes(() => solve(problem, ladder, budget));
    // What the ladder came across may beat an answer that ran out of memory.
    for (const rung of ladder.rungs) goal.offer(rung);
  }
  return {
    ...answer(),
    missingPercent: goal.isReached ? null : leastPercent(goal.best.fights, request.chance, 1),
  };
}
