// Takes in what a plan has only one of: the hero, and its name and rules.
import { eachStat } from '../../../core/plan.ts';
import { type Rules, SETTINGS, withDefaults } from '../../../core/rules.ts';
import { givenSafety } from '../../../core/safety.ts';
import { heroRecords, rulesRecord } from '../export/records.ts';
import { changeOf, finderFor, meet, type Task } from './draft.ts';
import { idsIn, namedIn } from './loadout.ts';

export function takeHero({ draft, rows, outcomes }: Task): void {
  const [{ plan }, first, ...others] = [draft, ...rows];
  if (!first) return;
  meet(draft, 'hero', '', rows);
  for (const row of others)
    if (row.cell('attack') !== '' || row.cell('defence') !== '') row.refuse('attack', 'one-row');
  const [before, [earlier]] = [[plan.hero, plan.worn], heroRecords(plan)];
  plan.hero = eachStat((stat) => {
    const figure = first.value(stat);
    return figure === undefined ? plan.hero[stat] : figure;
  });
  const worn = namedIn(rows, 'lastWorn', finderFor(draft, 'items'));
  if (worn) plan.worn = [...new Set(idsIn(worn))];
  outcomes.set(first.line.index, {
    change: changeOf(before, [plan.hero, plan.worn]),
    record: heroRecords(plan)[0]!,
    earlier,
  });
}

export function takeRules({ draft, rows, outcomes }: Task): void {
  const [{ plan }, row, second] = [draft, ...rows];
  second?.refuse('name', 'one-row');
  if (!row) return;
  meet(draft, 'rules', '', rows);
  const settings = (): unknown[] => [plan.name, plan.note, plan.rules, givenSafety(plan)];
  const [before, earlier] = [settings(), rulesRecord(plan)];
  const given = [...SETTINGS, 'luckPercent', 'minAttackPercent'] as const;
  // The workbook spells out the defaults too. They stay defaults here.
  const current: Rules = withDefaults(plan.rules);
  const changed = given
    .map((rule) => [rule, row.value(rule)] as const)
    .filter(([rule, value]) => (value ?? current[rule]) !== current[rule]);
  plan.rules = { ...plan.rules, ...Object.fromEntries(changed) };
  if (row.value('chance') === 0) row.refuse('chance', 'zero-chance');
  for (const key of ['chance', 'reserve'] as const) {
    const figure = row.value(key);
    if (figure === null) delete plan[key];
    else if (figure !== undefined) plan[key] = figure;
  }
  if (row.has('allReadings')) plan.allReadings = row.value('allReadings') ?? false;
  if (row.cell('name') !== '') plan.name = row.name;
  const note = row.valueOr('note', plan.note);
  if (note) plan.note = note;
  else delete plan.note;
  outcomes.set(row.line.index, {
    change: changeOf(before, settings()),
    record: rulesRecord(plan),
    earlier,
  });
}
