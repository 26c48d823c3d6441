import { isFilledIn } from '../core/blanks.ts';
import { type Odds, plainOdds } from '../core/evaluate.ts';
import { costOf, fightOf, type Loadout } from '../core/fight.ts';
import { usableItems } from '../core/gear.ts';
import { rollsNeeded } from '../core/judgement.ts';
import { plain } from '../core/numbers.ts';
import { type Item, MAX_CASTS, type Owner, type Plan, timesIn } from '../core/plan.ts';
import { leastPercent } from './least-strength.ts';
import { fold } from '../core/targets.ts';
import { Budget, finishes, type Thresholds } from './solver/budget.ts';
import { allRolls, barestCandidate, type Candidate, judgeCandidate } from './solver/candidate.ts';
import { CheapestGoal, LadderGoal } from './solver/goals.ts';
import { gearIn, prepare, type SearchProblem, type Question } from './solver/problem.ts';
import { Solver } from './solver/solver.ts';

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
  allReadings?: boolean;
  wantsLadder?: boolean;
  /** Plans to start from. The answer is never worse than one of these that the request allows. */
  known?: Loadout[];
  /** Any plan of the least cost will do, and any at all if none reaches the chance. That is quicker. */
  takesAnyCheapest?: boolean;
  /** Saves working out `missingPercent`. */
  skipsMissing?: boolean;
  thresholds?: Partial<Thresholds>;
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
  allReadings = false,
}: CheapestRequest): Question {
  const items = usableItems(plan.items);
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
  return { fight, stock, slots: slotsOf(items), allReadings };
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

/** Undefined unless the question allows the loadout. */
function candidateOf(
  problem: SearchProblem,
  { stock }: Question,
  { spells, items }: Loadout,
): Candidate | undefined {
  const rest = spells.slice(problem.cast.length);
  const gear = gearIn(problem.slots).filter(({ item }) => items.includes(item.id));
  const isAllowed =
    spells.length <= MAX_CASTS &&
    gear.length <= problem.mostItems &&
    problem.cast.every(({ spell }, place) => spells[place] === spell.id) &&
    rest.every((id) => stock.some(({ spell }) => spell.id === id)) &&
    stock.every(
      ({ spell, least, most }) => timesIn(rest, spell.id) >= least && timesIn(rest, spell.id) <= most,
    ) &&
    problem.slots.every((slot) => gear.filter((each) => slot.includes(each)).length <= 1);
  // A spell that removes nobody is not in the problem, and the plan does as well without it.
  const scrolls = rest.flatMap((id) => problem.stock.find(({ spell }) => spell.id === id) ?? []);
  return isAllowed ? judgeCandidate(problem, scrolls, gear) : undefined;
}

function skippedIn({ spells, items }: Plan): CheapestAnswer['skipped'] {
  const withBlanks = (owners: readonly Owner[]): string[] =>
    owners.filter((owner) => !isFilledIn(owner)).map(({ id }) => id);
  return { spells: withBlanks(spells), items: withBlanks(items) };
}

export function cheapestWin(
  request: CheapestRequest,
  onProgress?: (soFar: CheapestAnswer) => void,
): CheapestAnswer {
  const { chance, known = [], wantsLadder, takesAnyCheapest } = request;
  const [budget, question] = [new Budget(request.seconds, request.thresholds), questionOf(request)];
  const problem = prepare(question, budget);
  const bare = barestCandidate(problem);
  const goal = new CheapestGoal(bare, rollsNeeded(chance, allRolls(problem.fight.rules)), !takesAnyCheapest);
  const ladder = new LadderGoal();
  const offer = (candidate: Candidate): void => {
    goal.offer(candidate);
    if (wantsLadder) ladder.offer(candidate);
  };
  for (const candidate of [
    bare,
    ...known.flatMap((loadout) => candidateOf(problem, question, loadout) ?? []),
  ])
    offer(candidate);

  const skipped = skippedIn(request.plan);
  let [proved, isLadderProved, bound] = [false, false, offerOf(bare).cost];
  const answer = (): CheapestAnswer => {
    const [best, reached] = [offerOf(goal.best), goal.isReached];
    const found = reached ? best.cost : Infinity;
    const leastCost = proved ? found : Math.min(bound, found);
    const rungs = ladder.plans.map(offerOf);
    return {
      ...best,
      reached,
      proved,
      leastCost,
      skipped,
      missingPercent: null,
      ladder: rungs,
      isLadderProved,
    };
  };
  if (onProgress) budget.onReport = () => onProgress(answer());

  const solver = new Solver(problem, offer);
  // The chart has something to show even if the proof then takes all the time.
  if (wantsLadder) finishes(() => [goal, ladder].forEach((each) => solver.probe(each)));
  proved = finishes(() => solver.solve(goal, (leastCost) => (bound = Math.max(bound, leastCost))));
  if (wantsLadder) isLadderProved = finishes(() => solver.solve(ladder));
  const wantsMissing = !goal.isReached && !takesAnyCheapest && !request.skipsMissing;
  return { ...answer(), missingPercent: wantsMissing ? leastPercent(goal.best.fights, chance, 1) : null };
}
