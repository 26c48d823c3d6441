import { safetyOf } from '../core/safety.ts';
import { isIncomplete } from '../planner/map-question.ts';
import { changeBetween, type Outlook } from '../planner/outlook.ts';
import { isWeighable, keyOf, levelAfter, rowOf, type Upgrade } from '../catalog/upgrades.ts';
import { countsOf, type Plan } from '../core/plan.ts';
import { t } from '../i18n/all-words.ts';
import { formatChange } from '../i18n/format.ts';
import { eveningChangeText } from '../i18n/upgrades.ts';
import { type UpgradesAnswer, weighUpgrades } from '../planner/planner.ts';
import { readPlan, type SearchOptions } from './input.ts';
import { amount, namesOf, print, printJson, safetyLine, warn } from './output.ts';

function printAsJson({ now, after, upgrades, strengths, toGet }: UpgradesAnswer): void {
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

function toGetLine(
  plan: Plan,
  { quest, reached, spells, cost, proved }: UpgradesAnswer['toGet'][number],
): string {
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

function printAsText(plan: Plan, { now, after, upgrades, strengths, toGet }: UpgradesAnswer): void {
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
    safetyLine(safetyOf(plan)),
    `Strength is averaged over ${strengths.quests} of the map's quests and ${strengths.fights} of the diary's fights.`,
    '',
    'Strength  Upgrade, and what it does tonight',
    ...ranked.map(line),
    ...(toGet.length > 0 ? ['', ...toGet.map((each) => toGetLine(plan, each))] : []),
  );
}

export async function upgradesCommand(file: string, options: SearchOptions): Promise<void> {
  const plan = await readPlan(file, options);
  const report = await weighUpgrades(plan, options.seconds);
  const blank = report.upgrades.filter((upgrade) => !isWeighable(plan, upgrade));
  if (blank.length > 0)
    warn(
      `Not weighed, for their blanks: ${blank.map((each) => rowOf(plan, each).name || each.id).join(', ')}.`,
    );
  const unknown = plan.quests
    .filter((quest) => quest.groups.length > 0 && isIncomplete(plan, quest))
    .map(({ id }) => id);
  if (unknown.length > 0)
    warn(`Left out, since figures that they need are blank: ${namesOf(plan.quests, unknown)}.`);
  if (options.json) printAsJson(report);
  else printAsText(plan, report);
}
