import { group as groupBy } from 'd3-array';
import { isFilledIn } from '../core/blanks.ts';
import { costOf, fightAgainst, type Loadout } from '../core/fight.ts';
import { usableItems } from '../core/gear.ts';
import { rollsNeeded } from '../core/judgement.ts';
import { plain } from '../core/numbers.ts';
import { type Item, MAX_CASTS, type Owner, timesIn } from '../core/plan.ts';
import { safeOddsOf } from '../core/safety.ts';
import { type Prospect, prospectOf } from '../core/victims.ts';
import { leastPercent } from './least-strength.ts';
import { fold } from '../core/targets.ts';
import { castsLeft, type Question, type QuestQuestion } from './question.ts';
import { Budget, finishes, type Thresholds } from './solver/budget.ts';
import { allRolls, type Candidate, judgeCandidate, minimalCandidate } from './solver/candidate.ts';
import { CheapestGoal, LadderGoal } from './solver/goals.ts';
import { gearIn, prepare, type SearchProblem, type SearchSpace } from './solver/problem.ts';
import { Solver } from './solver/solver.ts';
import { withVictimsFirst } from './victims-first.ts';

export interface CheapestRequest extends QuestQuestion {
  seconds: number;
  /** Spells that must be cast at least once, where that is possible. */
  insisted?: string[];
  wantsLadder?: boolean;
  /** Loadouts to start from. The answer is never worse than one of these that the request allows. */
  known?: Loadout[];
  /** Whether any cheapest win will do, and any loadout at all if none reaches the chance. That is quicker. */
  takesAnyCheapest?: boolean;
  skipsMissing?: boolean;
  thresholds?: Partial<Thresholds>;
}

export interface Offer extends Loadout, Prospect {
  /** The cost includes the spells that are cast already. */
  cost: number;
}

export interface CheapestAnswer extends Offer {
  reached: boolean;
  proved: boolean;
  /** A lower bound on the cost of reaching the chance. It is Infinity if no loadout reaches it. */
  leastCost: number;
  /** Spells and items that were left out because they have blanks. */
  skipped: { spells: string[]; items: string[] };
  /** The least whole percent on both base figures that would do if the chance is missed. Null if none would. */
  missingPercent: number | null;
  /** The best loadout at each cost that buys a better chance than any lower cost. */
  ladder: Offer[];
  isLadderProved: boolean;
}

function slotsOf(items: readonly Item[]): SearchSpace['slots'] {
  const slots = groupBy(items, (item) => (item.slot ? fold(item.slot) : item));
  return Array.from(slots.values(), (rivals) => [null, ...rivals]);
}

function searchSpaceOf(request: CheapestRequest): SearchSpace {
  const { groups, cast, safety, insisted = [] } = request;
  const items = usableItems(request.items);
  let room = MAX_CASTS - cast.length;
  const stock = request.spells.filter(isFilledIn).map((spell) => {
    const most = castsLeft(spell, request);
    const least = insisted.includes(spell.id) && !cast.includes(spell.id) && most > 0 && room-- > 0 ? 1 : 0;
    return { spell, least, most };
  });
  const fight = fightAgainst(request, groups, { spells: [...cast], items: items.map(({ id }) => id) });
  return { fight, stock, slots: slotsOf(items), safety };
}

function costIn({ fight }: Candidate): number {
  return plain(costOf(fight.spells));
}

function offerOf(request: CheapestRequest, candidate: Candidate): Offer {
  const { spells, items } = candidate.fight;
  const found = { spells: spells.map(({ id }) => id), items: items.map(({ id }) => id) };
  const [{ groups, safety }, cost] = [request, costIn(candidate)];
  // No player sees such an answer, and the evening asks for thousands.
  if (request.takesAnyCheapest)
    return {
      ...found,
      cost,
      condition: null,
      odds: safeOddsOf(fightAgainst(request, groups, found), safety),
    };
  const loadout = withVictimsFirst(request, found);
  return { ...loadout, cost, ...prospectOf(fightAgainst(request, groups, loadout), safety) };
}

/** Judges a known loadout. Returns undefined if it is outside the search space. */
function candidateOf(
  problem: SearchProblem,
  { stock }: SearchSpace,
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
  // A spell that removes nobody is not in the problem, and the loadout does as well without it.
  const scrolls = rest.flatMap((id) => problem.stock.find(({ spell }) => spell.id === id) ?? []);
  return isAllowed ? judgeCandidate(problem, scrolls, gear) : undefined;
}

function skippedIn({ spells, items }: Question): CheapestAnswer['skipped'] {
  const withBlanks = (owners: readonly Owner[]): string[] =>
    owners.filter((owner) => !isFilledIn(owner)).map(({ id }) => id);
  return { spells: withBlanks(spells), items: withBlanks(items) };
}

export function cheapestWin(
  request: CheapestRequest,
  onProgress?: (soFar: CheapestAnswer) => void,
): CheapestAnswer {
  const {
    safety: { chance },
    known = [],
    wantsLadder,
    takesAnyCheapest,
  } = request;
  const [budget, space] = [new Budget(request.seconds, request.thresholds), searchSpaceOf(request)];
  const problem = prepare(space, budget);
  const bare = minimalCandidate(problem);
  const goal = new CheapestGoal(bare, rollsNeeded(chance, allRolls(problem.fight.rules)), !takesAnyCheapest);
  const ladder = new LadderGoal();
  const offer = (candidate: Candidate): void => {
    goal.offer(candidate);
    if (wantsLadder) ladder.offer(candidate);
  };
  for (const candidate of [bare, ...known.flatMap((loadout) => candidateOf(problem, space, loadout) ?? [])])
    offer(candidate);

  const skipped = skippedIn(request);
  let [proved, isLadderProved, bound] = [false, false, costIn(bare)];
  const answer = (): CheapestAnswer => {
    const [best, reached] = [offerOf(request, goal.best), goal.isReached];
    const found = reached ? best.cost : Infinity;
    const leastCost = proved ? found : Math.min(bound, found);
    const rungs = ladder.candidates.map((rung) => offerOf(request, rung));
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
  // A probe gives the chart something to show even if the proof then takes all the time.
  if (wantsLadder) finishes(() => [goal, ladder].forEach((each) => solver.probe(each)));
  proved = finishes(() => solver.solve(goal, (leastCost) => (bound = Math.max(bound, leastCost))));
  if (wantsLadder) isLadderProved = finishes(() => solver.solve(ladder));
  const wantsMissing = !goal.isReached && !takesAnyCheapest && !request.skipsMissing;
  return {
    ...answer(),
    missingPercent: wantsMissing ? leastPercent(goal.best.fight, { ...request.safety, reserve: 0 }, 1) : null,
  };
}
