import { type EveningGains, eveningGains } from '../planner/evening-gains.ts';
import { changeBetween, type Outlook } from '../planner/outlook.ts';
import { foesIn, type Strengths, strengthsOf } from '../advice/strength.ts';
import { isWeighable, keyOf, levelAfter, rowOf, type Upgrade, upgradesOf } from '../catalog/upgrades.ts';
import { findBlanks } from '../core/blanks.ts';
import { fightOf } from '../core/fight.ts';
import { countsOf, type Plan } from '../core/plan.ts';
import { t } from '../i18n/all-words.ts';
import { formatChange } from '../i18n/format.ts';
import { eveningChangeText } from '../i18n/upgrades.ts';
import { readPlanFile } from '../io/plan-file.ts';
import { planEvening } from '../search/evening.ts';
import { fairSeconds } from '../search/evening/context.ts';
import { Deadline } from '../search/deadline.ts';
import { holdingsOf, sharesIn, spellsBeside } from '../search/recommend/ledger.ts';
import { scrollsToGet, type ToGet } from '../search/to-get.ts';
import { readInput } from './input.ts';
import { amount, namesOf, print, printJson, warn } from './output.ts';

/** Each of the time that is left when its turn comes. The upgrades' evenings come before the scrolls to get. */
const SHARES = { now: 0.25, strengths: 0.3, evenings: 0.85 };

interface Report extends EveningGains {
  upgrades: Upgrade[];
  strengths: Strengths;
  toGet: (ToGet & { quest: string })[];
}

/** As `evening` sees it: nothing is cast or chosen, and the chance is the one asked for. */
function questionOf(plan: Plan, chance: number): Plan {
  const quests = plan.quests.map(({ cast: _cast, chosen: _chosen, ...quest }) => quest);
  return { ...plan, quests, variants: [], chance, allReadings: false };
}

function hasBlanks(plan: Plan, quest: string): boolean {
  return findBlanks(fightOf(plan, { quest, spells: [], items: [] })).length > 0;
}

function toGetFor(plan: Plan, now: Outlook, chance: number, end: Deadline): Report['toGet'] {
  const spells = spellsBeside(plan, holdingsOf(plan, now.assignments), '');
  const unfought = plan.quests.filter(({ id }) => !now.won.includes(id));
  return unfought.map(({ id: quest, groups }, place) => {
    if (hasBlanks(plan, quest) || groups.every(({ count }) => count === 0))
      return { quest, reached: false, spells: [], cost: 0, proved: !hasBlanks(plan, quest) };
    const seconds = fairSeconds(end, unfought.length - place, end);
    return { quest, ...scrollsToGet({ plan: { ...plan, spells }, quest, chance, seconds }) };
  });
}

async function reportOn(plan: Plan, chance: number, end: Deadline): Promise<Report> {
  const upgrades = upgradesOf(plan);
  const found = await planEvening({ plan, chance, seconds: end.secondsLeft * SHARES.now });
  const strengths = strengthsOf({
    plan,
    foes: foesIn(plan),
    upgrades,
    seconds: end.secondsLeft * SHARES.strengths,
  });
  const gap = found.proved
    ? { reward: 0, cost: 0 }
    : { reward: Infinity, cost: found.cost - found.leastCost };
  const seconds = end.secondsLeft * SHARES.evenings;
  const gains = await eveningGains({ plan, assignments: sharesIn(found.quests), gap, upgrades, seconds });
  return { ...gains, upgrades, strengths, toGet: toGetFor(plan, gains.now, chance, end) };
}

function printAsJson({ now, after, upgrades, strengths, toGet }: Report): void {
  printJson({
    now: { reward: now.reward, cost: now.cost, proved: now.proved },
    upgrades: upgrades.map((upgrade) => {
      const { kind, id } = upgrade;
      const { reward, cost, proved } = after.get(keyOf(upgrade)) ?? { ...now, proved: false };
      if (kind === 'spell') return { kind, id, reward, cost, proved };
      return {
        kind,
        id,
        reward,
        cost,
        gain: strengths.gains.get(keyOf(upgrade)) ?? null,
        proved: proved && strengths.proved,
      };
    }),
    toGet: toGet.map(({ quest, reached, spells, cost, proved }) => ({
      quest,
      reached,
      spells,
      cost,
      proved,
    })),
  });
}

function toGetLine(plan: Plan, { quest, reached, spells, cost, proved }: Report['toGet'][number]): string {
  const scrolls = Array.from(
    countsOf(spells),
    ([id, count]) => `${count} × ${namesOf(plan.spells, [id])}`,
  ).join(', ');
  const [hit, miss] = [
    `get ${scrolls || 'nothing'}, for ${amount(cost)}`,
    proved ? 'no scrolls would do' : 'nothing was found',
  ];
  return `Unfought, ${namesOf(plan.quests, [quest])}: ${reached ? hit : miss}${reached && !proved ? ' (not proved)' : ''}.`;
}

function printAsText(plan: Plan, { now, after, upgrades, strengths, toGet }: Report): void {
  const gainOf = (upgrade: Upgrade): number | undefined => strengths.gains.get(keyOf(upgrade));
  const totalsOf = (upgrade: Upgrade): Outlook => after.get(keyOf(upgrade)) ?? now;
  const ranked = upgrades.toSorted(
    (a, b) =>
      (gainOf(b) ?? -2) - (gainOf(a) ?? -2) ||
      totalsOf(b).reward - totalsOf(a).reward ||
      totalsOf(a).cost - totalsOf(b).cost,
  );
  const line = (upgrade: Upgrade): string => {
    const [gain, outlook] = [gainOf(upgrade), after.get(keyOf(upgrade))];
    const tonight = outlook
      ? eveningChangeText(changeBetween(now, outlook), (ids) => namesOf(plan.quests, ids))
      : 'not worked out';
    const name = t(`upgrade.${upgrade.kind}`, {
      name: rowOf(plan, upgrade).name || upgrade.id,
      level: levelAfter(plan, upgrade),
    });
    return `${(gain === undefined ? '' : formatChange(gain)).padStart(8)}  ${name}: ${tonight}`;
  };
  print(
    `Now: reward ${amount(now.reward)}, cost ${amount(now.cost)}${now.proved ? '' : ' (not proved)'}.`,
    `Strength is averaged over ${strengths.quests} of the map's quests and ${strengths.fights} of the diary's fights.`,
    '',
    'Strength  Upgrade, and what it does tonight',
    ...ranked.map(line),
    ...(toGet.length > 0 ? ['', ...toGet.map((each) => toGetLine(plan, each))] : []),
  );
}

export async function upgradesCommand(
  file: string,
  { chance, seconds, json }: { chance: number; seconds: number; json?: boolean },
): Promise<void> {
  const plan = questionOf(readPlanFile(await readInput(file)), chance);
  const report = await reportOn(plan, chance, new Deadline(seconds));
  const blank = report.upgrades.filter((upgrade) => !isWeighable(plan, upgrade));
  if (blank.length > 0)
    warn(
      `Not weighed, for their blanks: ${blank.map((each) => rowOf(plan, each).name || each.id).join(', ')}.`,
    );
  const unknown = plan.quests.filter(({ id }) => hasBlanks(plan, id)).map(({ id }) => id);
  if (unknown.length > 0)
    warn(`Left out, since figures that they need are blank: ${namesOf(plan.quests, unknown)}.`);
  if (json) printAsJson(report);
  else printAsText(plan, report);
}
