// Merges the diary, and counts the scrolls by it: each fight and each cast once, on whichever device it was noted.
import { sum } from 'd3-array';
import { dequal } from 'dequal/lite';
import { coveredBy } from '../core/casts.ts';
import {
  bareLine,
  compact,
  type DiaryLine,
  findRow,
  type Looted,
  MAX_FIGURE,
  type Plan,
  questOf,
  type Spell,
} from '../core/plan.ts';
import { changedSide, mergeTally } from './fields.ts';
import {
  ask,
  type Context,
  eachOf,
  firstOf,
  otherThan,
  type Pair,
  PARTIES,
  type Party,
  type Three,
} from './findings.ts';
import { mergeRows } from './rows.ts';

/** Two reports of one fight brought the loot once. */
function mergeLoot({ own, theirs, base }: Pair<DiaryLine>): Looted[] | undefined {
  const loot = { own: own.loot, theirs: theirs.loot, base: base?.loot };
  const changed = changedSide(loot);
  if (changed) return loot[changed];
  const all = PARTIES.flatMap((party) => loot[party] ?? []).sort((a, b) => a.count - b.count);
  return [...new Map(all.map((each) => [each.name, each])).values()].sort((a, b) =>
    a.name < b.name ? -1 : 1,
  );
}

function mergeDiary(plans: Three<Plan>, context: Context): DiaryLine[] {
  const whole = eachOf(plans, ({ diary = [] }) => new Map(diary.map((line) => [line.id, line])));
  const lines = mergeRows(
    eachOf(plans, ({ diary = [] }) => diary.map(bareLine)),
    { list: 'diary' },
    context,
    {
      settle(pair) {
        const { own, theirs, base } = pair;
        const spells = mergeTally({ own: own.spells, theirs: theirs.spells, base: base?.spells });
        return { spells, cost: Math.max(own.cost, theirs.cost), loot: mergeLoot(pair) };
      },
    },
  ).map((line) => {
    const { own, theirs, base } = eachOf(whole, (each) => each.get(line.id));
    const both = (firstOf({ own, theirs }) === 'own' ? [own, theirs] : [theirs, own]).filter(
      (each) => each !== undefined,
    );
    // A log belongs with the figures that it was typed for, and a line without one gives them up as it ages.
    const source =
      both.find(({ totals, plan }) => plan && totals && dequal(totals, line.totals)) ??
      both.find(({ plan }) => (base ? !plan : plan)) ??
      both[0]!;
    return dequal(line, bareLine(source)) ? source : compact({ ...line, plan: source.plan });
  });
  const added = lines.filter(({ id }) => !whole.base.has(id));
  for (const { id, name } of context.isBaseOld ? [] : added)
    if (whole.own.has(id) && whole.theirs.has(id)) context.notes.push({ code: 'one-fight', name });
  const isFromBoth = PARTIES.every((party) => added.some(({ id }) => !whole[party].has(id)));
  const byDate = ({ date: a = 'last' }: DiaryLine, { date: b = 'last' }: DiaryLine): number =>
    Number(a > b) - Number(a < b);
  return isFromBoth ? [...lines.filter(({ id }) => whole.base.has(id)), ...added.sort(byDate)] : lines;
}

function withoutCasts(plan: Plan, questId: string): Plan {
  return {
    ...plan,
    quests: plan.quests.map((each) => (each.id === questId ? compact({ ...each, cast: undefined }) : each)),
  };
}

/** What a side has cast on a quest that the other has fought meanwhile was spent in that fight. Changes both arguments. */
function spendCasts(plans: Three<Plan>, diary: DiaryLine[]): void {
  const known = eachOf(plans, (plan) => new Set(plan.diary?.map(({ id }) => id)));
  const { quests: before } = plans.base;
  for (const party of PARTIES) {
    const unheard = diary.filter(({ id }) => !known[party].has(id) && !known.base.has(id));
    for (const { id, cast } of plans[party].quests) {
      const fights = cast ? unheard.filter((line) => questOf(line) === id) : [];
      if (!cast || !fights[0]) continue;
      const wasCast = coveredBy(findRow(before, id)?.cast ?? [], cast);
      const spells = cast.map((spell) => findRow(plans[party].spells, spell)!);
      const isListed = coveredBy(
        fights.flatMap((line) => line.spells.map((name) => idIn(plans, line, name) ?? '')),
        cast,
      );
      const more = spells.filter((_, place) => !wasCast[place] && !isListed[place]);
      diary[diary.indexOf(fights[0])] = {
        ...fights[0],
        spells: [...fights[0].spells, ...more.map(({ name }) => name)],
        cost: Math.min(fights[0].cost + sum(more, ({ cost }) => cost), MAX_FIGURE),
      };
      for (const each of [party, 'base'] as const) plans[each] = withoutCasts(plans[each], id);
    }
  }
}

/** A line names its spells, which may have been renamed since. */
function idIn(plans: Three<Plan>, line: DiaryLine, name: string): string | undefined {
  const spells = [plans.own, plans.theirs, plans.base].flatMap((plan) => plan.spells);
  return [...(line.plan?.spells ?? []), ...spells].find(
    (spell) => spell.name === name && findRow(spells, spell.id),
  )?.id;
}

/** By spell, the scrolls that these lines have brought, less those that they have spent. */
export function scrollsMoved(plans: Three<Plan>, lines: readonly DiaryLine[]): Map<string, number> {
  const moved = new Map<string, number>();
  for (const line of lines) {
    for (const { name, count } of [
      ...(line.loot ?? []),
      ...line.spells.map((each) => ({ name: each, count: -1 })),
    ]) {
      const id = idIn(plans, line, name) ?? '';
      moved.set(id, (moved.get(id) ?? 0) + count);
    }
  }
  return moved;
}

/** A count that was lowered by hand may have been copied from the game, and then it allows for the other side's fight already. */
function withRecountsAsked(typed: Plan, counted: Three<Plan>, party: Party, context: Context): Spell[] {
  return counted[party].spells.map((spell, place) => {
    const recounted = typed.spells[place]!;
    if (spell.count >= recounted.count || spell.count >= (findRow(counted.base.spells, spell.id)?.count ?? 0))
      return spell;
    const rows = { own: spell, theirs: spell, [party]: recounted };
    return rows[
      ask(context, { list: 'spells', key: `recount ${party} ${spell.id}`, rows, answer: otherThan(party) })
    ];
  });
}

/** Gives all three plans the merged diary, and the counts that each would have after all its fights. They then differ by recounts alone. */
export function withAllFights(three: Three<Plan>, context: Context): Three<Plan> {
  if (three.own.diary === three.base.diary && three.theirs.diary === three.base.diary) return three;
  const [plans, diary] = [{ ...three }, mergeDiary(three, context)];
  spendCasts(plans, diary);
  const known = new Map(plans.base.diary?.map((line) => [line.id, line]));
  /** Deleting a line gives no scroll back, so only the lines that are there count. */
  function sinceBase(lines: readonly DiaryLine[]): (id: string) => number {
    const changed = lines.filter(
      ({ id, spells, loot }) => !dequal([spells, loot], [known.get(id)?.spells, known.get(id)?.loot]),
    );
    const earlier = changed.flatMap((line) =>
      known.has(line.id) ? { ...known.get(line.id)!, plan: line.plan } : [],
    );
    const [now, then] = [scrollsMoved(plans, changed), scrollsMoved(plans, earlier)];
    return (id) => (now.get(id) ?? 0) - (then.get(id) ?? 0);
  }
  const byAll = sinceBase(diary);
  const counted = eachOf(plans, (plan) => {
    const byOwn = sinceBase(plan.diary ?? []);
    const spells = plan.spells.map((spell) => {
      const unheard = byAll(spell.id) - byOwn(spell.id);
      return unheard === 0
        ? spell
        : { ...spell, count: Math.min(Math.max(0, spell.count + unheard), MAX_FIGURE) };
    });
    return { ...plan, spells, diary: diary.length > 0 ? diary : undefined };
  });
  for (const party of PARTIES)
    counted[party].spells = withRecountsAsked(plans[party], counted, party, context);
  return counted;
}
