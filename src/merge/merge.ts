// Merges two versions of a plan, given the last one that both knew. It is pure, and the same on either device.
// First each thing gets one id. Then the fights are counted, and then the lists are merged row by row.
import hash from '@emotion/hash';
import { dequal } from 'dequal/lite';
import { factsOf } from '../catalog/bestiary.ts';
import { isSameName } from '../catalog/names.ts';
import {
  compact,
  type Monster,
  type Owner,
  OWNER_LISTS,
  type Plan,
  type Quest,
  questOf,
  timesIn,
  wonQuests,
} from '../core/plan.ts';
import { repair } from '../core/repair.ts';
import { aligned, alignedGroups } from './align.ts';
import { changedSide, mergeEffects, mergeFields, mergeTally } from './fields.ts';
import { withAllFights } from './fights.ts';
import {
  ask,
  type Context,
  eachOf,
  type Merged,
  type MergeOptions,
  otherThan,
  PARTIES,
  type Party,
  type Three,
} from './findings.ts';
import { mergeRows } from './rows.ts';

function usesOf({ variants, quests }: Plan, id: string): number {
  return timesIn(
    [
      ...variants.flatMap(({ spells, items }) => [...spells, ...items]),
      ...quests.flatMap(({ cast = [] }) => cast),
    ],
    id,
  );
}

function mergeOwners(plans: Three<Plan>, list: (typeof OWNER_LISTS)[number], context: Context): Owner[] {
  return mergeRows<Owner>(
    eachOf(plans, (plan) => plan[list]),
    { list },
    context,
    {
      isEdited: (row, base, party) =>
        !dequal(row, base) || usesOf(plans[party], row.id) > usesOf(plans.base, row.id),
      settle({ own, theirs, base }, address) {
        const pair = { own: own.effects, theirs: theirs.effects, base: base?.effects };
        const effects = mergeEffects(
          pair,
          { ...address, around: (part) => ({ ...own, effects: part }) },
          context,
        );
        return effects ? { effects } : {};
      },
    },
  );
}

/** What the player has typed of a quest, without what he did in its fight. */
function factsOfQuest({ name, note, reward, groups }: Quest): unknown {
  return [name, note, reward, groups.map((group) => [group.name, group.note, group.count, factsOf(group)])];
}

function mergeQuests(plans: Three<Plan>, context: Context): Quest[] {
  const won = wonQuests(plans.own);
  const variantsIn = (plan: Plan, id: string): unknown => plan.variants.filter(({ quest }) => quest === id);
  return mergeRows(
    eachOf(plans, ({ quests }) => quests),
    { list: 'quests' },
    context,
    {
      isEdited: (quest, base, party) =>
        !dequal([factsOfQuest(quest), quest.cast], [factsOfQuest(base), base.cast]) ||
        !dequal(variantsIn(plans[party], quest.id), variantsIn(plans.base, quest.id)),
      stays(quest, base, party) {
        if (!won.has(quest.id)) return undefined;
        if (base && dequal(factsOfQuest(quest), factsOfQuest(base))) {
          context.notes.push({ code: 'won', name: quest.name });
          return false;
        }
        // With none of its monsters left, the row has been used for the next quest.
        const isNext =
          base &&
          quest.groups.length > 0 &&
          !quest.groups.some(({ name }) => base.groups.some((each) => isSameName(each.name, name)));
        const rows = { own: undefined, theirs: undefined, [party]: quest };
        const answer: Party = isNext ? party : otherThan(party);
        return ask(context, { list: 'quests', key: `won ${quest.id}`, rows, answer }) === party;
      },
      settle({ own, theirs, base }) {
        const groups = alignedGroups({ own: own.groups, theirs: theirs.groups, base: base?.groups ?? [] });
        const cast = mergeTally({ own: own.cast ?? [], theirs: theirs.cast ?? [], base: base?.cast });
        return {
          groups: mergeRows(groups, { list: 'groups', quest: own }, context),
          cast: cast.length > 0 ? cast : undefined,
        };
      },
    },
  );
}

/** A won quest that the player puts back on the map is another one than the diary's. */
function diaryBeside(own: Plan, quests: readonly Quest[]): Plan['diary'] {
  const won = wonQuests(own);
  const back = new Set(quests.flatMap(({ id }) => (won.has(id) ? id : [])));
  return back.size === 0
    ? own.diary
    : own.diary?.map((line) => (back.has(questOf(line)!) ? { ...line, quest: hash(line.id) } : line));
}

/** A quest that stays although one side deleted it keeps the variants that went with it there. */
function variantsFor(plans: Three<Plan>, quests: readonly Quest[]): Three<Plan['variants']> {
  const ids = new Set(quests.map(({ id }) => id));
  const variants = eachOf(plans, (plan) => plan.variants.filter(({ quest }) => ids.has(quest)));
  for (const party of PARTIES) {
    const had = new Set(plans[party].quests.map(({ id }) => id));
    variants[party].push(...variants.base.filter(({ quest }) => !had.has(quest)));
  }
  return dequal(variants.own, plans.own.variants) ? { ...variants, own: plans.own.variants } : variants;
}

/** The ticks that a monster remembers are only offered, so those of both sides stay. */
function mergeBestiary(plans: Three<Plan>, context: Context): Monster[] {
  return mergeRows(
    eachOf(plans, ({ bestiary }) => bestiary),
    { list: 'bestiary' },
    context,
    {
      settle({ own, theirs, base }) {
        const marks = mergeTally({ own: own.marks ?? [], theirs: theirs.marks ?? [], base: base?.marks });
        return { marks: marks.length > 0 ? marks : undefined };
      },
    },
  );
}

/** The plans have no `id`, `modified`, `versions` or `shown`. What the merge leaves alone stays the same object. */
export function merge(three: Three<Plan>, options: MergeOptions = {}): Merged {
  const context: Context = { ...options, questions: [], notes: [] };
  const plans = withAllFights(aligned(three, context), context);
  const part = <Key extends 'hero' | 'rules'>(list: Key): Plan[Key] =>
    mergeFields(
      eachOf(plans, (plan) => plan[list]),
      { list, key: list, around: (value) => ({ ...plans.own, [list]: value }) },
      context,
    );
  const [hero, quests] = [part('hero'), mergeQuests(plans, context)];
  const worn = eachOf(plans, (plan) => plan.worn);
  const wearer = changedSide(worn);
  const plan = mergeFields(plans, { list: 'rules', key: 'plan' }, context, {
    hero,
    quests,
    diary: diaryBeside(plans.own, quests),
    ...Object.fromEntries(OWNER_LISTS.map((list) => [list, mergeOwners(plans, list, context)])),
    variants: mergeRows(variantsFor(plans, quests), { list: 'variants' }, context),
    bestiary: mergeBestiary(plans, context),
    rules: part('rules'),
    // After fights on both sides it is not known what the hero has on, and the next fight lists all his gear.
    worn: wearer && worn[wearer],
    imports: plans.own.imports,
  });
  const { questions, notes } = context;
  return { plan: repair(compact(plan), false).plan, questions, notes, sides: plans };
}
