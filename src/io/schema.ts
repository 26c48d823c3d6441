import * as z from 'zod/mini';
import { SPELL_DEFAULTS } from '../catalog/sample.ts';
import { distinctKinds, sizeId } from '../catalog/terms.ts';
import { EFFECT_TYPES, isRemovalType, ruleOf } from '../core/effect-types.ts';
import {
  type Ability,
  type Advisor,
  type ChangeEffect,
  type Effect,
  type Figure,
  type Group,
  IMPORT_SUBJECTS,
  type ImportAnswer,
  type ImportMemory,
  type Item,
  type Kills,
  type Looted,
  type MetRow,
  type Monster,
  OUTCOMES,
  type Plan,
  type Quest,
  type RemovalEffect,
  type Sides,
  type Size,
  SIZES,
  type Spell,
  STAGES,
  STATS,
  TABLE_IDS,
  type Target,
} from '../core/plan.ts';
import { eachSetting, READINGS, type Rules, type Setting } from '../core/rules.ts';
import { isTargeted } from '../core/targets.ts';
import {
  field,
  figure,
  flag,
  keyword,
  list,
  number,
  readFigure,
  readText,
  record,
  type ShapeOf,
  text,
} from './fields.ts';
import { checkChance, LIMITS, type Range, rangeOfEffect, RANGES } from './limits.ts';
import { fail, InputError, problemOf, snippet } from './problem.ts';
import type { KeptFight, PlanFile, StoredExcerpt, StoredLine, StoredVariant } from './upgrade.ts';

type Schema<T> = z.ZodMiniType<T>;

export function readSize(value: unknown): Size {
  return sizeId(readText(value)) ?? fail('not-one-of', { value: snippet(value), options: SIZES.join(', ') });
}

const then = <A, B>(schema: Schema<A>, finish: (value: A) => B): Schema<B> => z.pipe(schema, field(finish));
const orElse = <T extends string | number | boolean>(schema: Schema<T>, fallback: T): Schema<T> =>
  z._default(schema, fallback as z.core.util.NoUndefined<T>);
const orEmpty = <T>(element: Schema<T>, max: number = LIMITS.rows): Schema<T[]> =>
  z._default(list(element, max), () => []);
const distinct = <T>(values: T[]): T[] => [...new Set(values)];

const note = z.optional(text);
const id = then(text, (value) => (value === '' ? fail('needs-value') : value));
const row = { id, name: text, note };
const size = field(readSize);
const kinds = z.optional(then(list(text, LIMITS.rows), distinctKinds));

const target = then(
  record({
    kinds,
    sizes: z.optional(then(list(size, LIMITS.rows), distinct)),
    marked: z.optional(flag),
  } satisfies ShapeOf<Target>),
  (read): Target => {
    if (!read.kinds?.length) delete read.kinds;
    if (!read.sizes?.length) delete read.sizes;
    if (!read.marked) delete read.marked;
    return read;
  },
);

// An effect's figures are read once its type is known, since that gives their range and unit.
const unread = z.optional(z.unknown());
const effectShape = {
  type: keyword(EFFECT_TYPES),
  attack: unread,
  defence: unread,
  percent: unread,
  against: z.optional(target),
  note,
} satisfies Record<keyof ChangeEffect | keyof RemovalEffect, unknown>;

function effect(isSpell: boolean): Schema<Effect> {
  return then(record(effectShape), (read): Effect => {
    const { type, attack, defence, percent, against: given, ...rest } = read;
    const { isForSpellsOnly, takesTarget } = ruleOf(read);
    const against = isTargeted(given) ? { against: given } : null;
    if (!isSpell && isForSpellsOnly) fail('spells-only', { value: type }, { place: 'type' });
    if (!isSpell && given?.marked) fail('spells-only', { value: 'marked' }, { place: 'against' });
    if (!takesTarget && against) fail('points-have-no-target', {}, { place: 'against' });
    for (const key of isRemovalType(type) ? STATS : (['percent'] as const))
      if (read[key] !== undefined) fail('wrong-figure', { key, type }, { place: key });

    const figureAt = (place: string, value: unknown = 0): Figure => {
      try {
        return readFigure(value, rangeOfEffect(read));
      } catch (error) {
        throw new InputError({ ...problemOf(error), place });
      }
    };
    if (isRemovalType(type)) {
      if (percent === undefined) fail('missing-key', {}, { place: 'percent' });
      return { type, percent: figureAt('percent', percent), ...against, ...rest };
    }
    return {
      type,
      attack: figureAt('attack', attack),
      defence: figureAt('defence', defence),
      ...against,
      ...rest,
    };
  });
}

const spellEffects = then(list(effect(true), LIMITS.rows), (read) =>
  read.length === 1 ? read : fail('one-effect'),
);
const effects = then(list(effect(false), LIMITS.effects), (read) =>
  read.length > 0 ? read : fail('effect-count', { max: LIMITS.effects }),
);
const [amount, count, share] = [number(RANGES.amount), number(RANGES.count), number(RANGES.share)];
const stats = { attack: figure(RANGES.amount), defence: figure(RANGES.amount) };

const traits = { kinds, size: z.optional(size), marks: z.optional(list(id, LIMITS.rows)) };

function tidyTraits<M extends Monster>(read: M): M {
  if (!read.kinds?.length) delete read.kinds;
  if (read.marks?.length) read.marks = distinct(read.marks);
  else delete read.marks;
  return read;
}

const monster = then(record({ ...row, ...traits, ...stats } satisfies ShapeOf<Monster>), tidyTraits<Monster>);
const group = then(
  record({
    ...row,
    ...traits,
    count: figure(RANGES.count),
    ...stats,
    killedBy: z.optional(list(record({ spell: id, count } satisfies ShapeOf<Kills>), LIMITS.casts)),
  } satisfies ShapeOf<Group>),
  tidyTraits<Group>,
);

const settings = eachSetting((setting) => z.optional(keyword(READINGS[setting].options))) as {
  [Each in Setting]: z.ZodMiniOptional<Schema<Rules[Each]>>;
};

const excerptShape = {
  format: keyword(['quest-planner'] as const),
  version: then(number({ min: 1, max: 1 }), () => 1 as const),
  name: text,
  note,
  hero: record(stats satisfies ShapeOf<Plan['hero']>),
  quests: list(
    record({
      ...row,
      groups: list(group, LIMITS.rows),
      reward: z.optional(amount),
      cast: z.optional(list(id, LIMITS.casts)),
      chosen: z.optional(id),
      chosenByCast: z.optional(record({ after: count, isAdded: flag })),
      baseline: z.optional(id),
    } satisfies ShapeOf<Quest>),
    LIMITS.quests,
  ),
  spells: orEmpty(
    record({
      ...row,
      stage: orElse(keyword(STAGES), SPELL_DEFAULTS.stage),
      cost: orElse(amount, SPELL_DEFAULTS.cost),
      count: orElse(count, SPELL_DEFAULTS.count),
      keep: z.optional(count),
      unpriced: z.optional(flag),
      maxPerFight: orElse(count, SPELL_DEFAULTS.maxPerFight),
      anointing: orElse(share, SPELL_DEFAULTS.anointing),
      effects: spellEffects,
    } satisfies ShapeOf<Spell>),
  ),
  items: orEmpty(
    record({ ...row, slot: z.optional(text), owned: z.optional(flag), effects } satisfies ShapeOf<Item>),
  ),
  abilities: orEmpty(
    record({
      ...row,
      level: orElse(count, 1),
      maxLevel: z.optional(count),
      effects,
    } satisfies ShapeOf<Ability>),
  ),
  advisors: orEmpty(record({ ...row, active: orElse(flag, true), effects } satisfies ShapeOf<Advisor>)),
  variants: orEmpty(
    record({
      ...row,
      quest: id,
      spells: orEmpty(id, LIMITS.casts),
      items: orEmpty(id),
      alreadyCast: z.optional(count),
    } satisfies ShapeOf<StoredVariant>),
  ),
  rules: z._default(
    record({
      luckPercent: z.optional(number(RANGES.luckPercent)),
      minAttackPercent: z.optional(share),
      ...settings,
    } satisfies ShapeOf<Plan['rules']>),
    () => ({}),
  ),
} satisfies ShapeOf<StoredExcerpt>;

function sides(range: Range): Schema<Sides> {
  const side = record({ attack: number(range), defence: number(range) });
  return record({ hero: side, quest: side });
}

const keptFight = record({
  ...row,
  plan: record(excerptShape),
  totals: sides(RANGES.amount),
  luck: sides(RANGES.roll),
} satisfies ShapeOf<KeptFight>);

const day = then(text, (value) =>
  /^\d{4}-\d\d-\d\d$/.test(value.trim()) && !Number.isNaN(Date.parse(value.trim()))
    ? value.trim()
    : fail('not-a-date', { value: snippet(value) }),
);

const diaryLine = record({
  ...row,
  quest: z.optional(id),
  date: z.optional(day),
  outcome: z.optional(keyword(OUTCOMES)),
  spells: orEmpty(text),
  cost: orElse(amount, 0),
  loot: z.optional(list(record({ name: text, count } satisfies ShapeOf<Looted>), LIMITS.rows)),
  plan: z.optional(record(excerptShape)),
  totals: z.optional(sides(RANGES.amount)),
  luck: z.optional(sides(RANGES.roll)),
  checked: z.optional(flag),
} satisfies ShapeOf<StoredLine>);

/** An ISO 8601 time, or milliseconds since 1970. */
const moment = field((value) => {
  const isTime = typeof value === 'number' || (typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value));
  const time = new Date(isTime ? value : NaN);
  return time.getFullYear() < 10_000 && time.getFullYear() > 0
    ? time.toISOString()
    : fail('not-a-date', { value: snippet(value) });
});

const safetyShape = {
  chance: z.optional(then(number(RANGES.percent), checkChance)),
  allReadings: z.optional(flag),
  reserve: z.optional(number(RANGES.reserve)),
};
const worn = z.optional(list(id, LIMITS.rows));

const importMemory = record({
  name: text,
  rows: list(
    record({
      table: keyword(TABLE_IDS),
      id: text,
      within: z.optional(text),
      formerly: z.optional(text),
      filled: z.optional(text),
    } satisfies ShapeOf<MetRow>),
    LIMITS.tableRows,
  ),
  plan: record({ ...excerptShape, ...safetyShape, bestiary: orEmpty(monster), worn }),
} satisfies ShapeOf<ImportMemory>);

export const planSchema: Schema<PlanFile> = record({
  ...excerptShape,
  id: z.optional(id),
  modified: z.optional(moment),
  versions: z.optional(list(id, LIMITS.rows)),
  figuresOnly: z.optional(flag),
  ...safetyShape,
  bestiary: z.optional(list(monster, LIMITS.rows)),
  fights: z.optional(list(keptFight, LIMITS.rows)),
  diary: z.optional(list(diaryLine, LIMITS.diaryLines)),
  worn,
  imports: z.optional(list(importMemory, LIMITS.rows)),
  importAnswers: z.optional(
    list(
      record({
        about: keyword(IMPORT_SUBJECTS),
        within: z.optional(text),
        text,
        meaning: text,
      } satisfies ShapeOf<ImportAnswer>),
      LIMITS.rows,
    ),
  ),
  shown: z.optional(
    record({ quest: id, variant: z.optional(id) } satisfies ShapeOf<NonNullable<Plan['shown']>>),
  ),
} satisfies ShapeOf<PlanFile>);
