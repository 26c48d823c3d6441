import * as z from 'zod/mini';
import { SPELL_DEFAULTS } from '../catalog/sample.ts';
import { distinctKinds, sizeId } from '../catalog/terms.ts';
import {
  type Effect,
  EFFECT_TYPES,
  type Group,
  isRemovalType,
  type Plan,
  type Size,
  SIZES,
  STAGES,
  STATS,
  type Target,
} from '../core/plan.ts';
import { READINGS } from '../core/rules.ts';
import { field, figure, flag, keyword, list, number, readText, record, text } from './fields.ts';
import { LIMITS, type Range, RANGES } from './limits.ts';
import { fail, snippet } from './problem.ts';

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
  record({ kinds, sizes: z.optional(list(size, LIMITS.rows)), marked: z.optional(flag) }),
  (read): Target => ({
    ...(read.kinds?.length && { kinds: read.kinds }),
    ...(read.sizes?.length && { sizes: distinct(read.sizes) }),
    ...(read.marked && { marked: true }),
  }),
);

function effect(isSpell: boolean): Schema<Effect> {
  const change = z.optional(figure(RANGES.points));
  const shape = {
    type: keyword(EFFECT_TYPES),
    attack: change,
    defence: change,
    percent: z.optional(figure(RANGES.percent)),
    against: z.optional(target),
    note,
  };
  return then(record(shape), ({ type, attack, defence, percent, against: given, ...rest }): Effect => {
    const against = given && Object.keys(given).length > 0 ? { against: given } : null;
    if (!isSpell && type === 'kill-on-cast') fail('spells-only', { value: type }, { place: 'type' });
    if (!isSpell && given?.marked) fail('spells-only', { value: 'marked' }, { place: 'against' });
    if (type === 'hero-points' && against) fail('points-have-no-target', {}, { place: 'against' });
    const stats = { attack, defence };
    if (isRemovalType(type)) {
      for (const stat of STATS)
        if (stats[stat] !== undefined) fail('wrong-figure', { key: stat, type }, { place: stat });
      return {
        type,
        percent: percent === undefined ? fail('missing-key', {}, { place: 'percent' }) : percent,
        ...against,
        ...rest,
      };
    }
    if (percent !== undefined) fail('wrong-figure', { key: 'percent', type }, { place: 'percent' });
    const { min } = type === 'hero-points' ? RANGES.points : RANGES.change;
    for (const stat of STATS)
      if ((stats[stat] ?? 0) < min) fail('too-small', { value: stats[stat]!, min }, { place: stat });
    return {
      type,
      attack: attack === undefined ? 0 : attack,
      defence: defence === undefined ? 0 : defence,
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
const [amount, count] = [number(RANGES.amount), number(RANGES.count)];
const stats = { attack: figure(RANGES.amount), defence: figure(RANGES.amount) };

const group = then(
  record({
    ...row,
    kinds,
    size: z.optional(size),
    marks: z.optional(list(id, LIMITS.rows)),
    count: figure(RANGES.count),
    ...stats,
  }),
  (read): Group => {
    if (!read.kinds?.length) delete read.kinds;
    if (read.marks?.length) read.marks = distinct(read.marks);
    else delete read.marks;
    return read;
  },
);

const planShape = {
  format: keyword(['quest-planner'] as const),
  version: then(number({ min: 1, max: 1 }), () => 1 as const),
  name: text,
  note,
  hero: record(stats),
  quests: list(record({ ...row, groups: list(group, LIMITS.rows), chosen: z.optional(id) }), LIMITS.quests),
  spells: orEmpty(
    record({
      ...row,
      stage: orElse(keyword(STAGES), SPELL_DEFAULTS.stage),
      cost: orElse(amount, SPELL_DEFAULTS.cost),
      count: orElse(count, SPELL_DEFAULTS.count),
      maxPerFight: orElse(count, SPELL_DEFAULTS.maxPerFight),
      anointing: orElse(amount, SPELL_DEFAULTS.anointing),
      effects: spellEffects,
    }),
  ),
  items: orEmpty(record({ ...row, slot: z.optional(text), effects })),
  abilities: orEmpty(record({ ...row, level: orElse(count, 1), maxLevel: z.optional(count), effects })),
  advisors: orEmpty(record({ ...row, active: orElse(flag, true), effects })),
  variants: orEmpty(
    record({
      ...row,
      quest: id,
      spells: orEmpty(id, LIMITS.casts),
      items: orEmpty(id),
      alreadyCast: z.optional(count),
    }),
  ),
  rules: z._default(
    record({
      luckPercent: z.optional(number(RANGES.luckPercent)),
      luck: z.optional(keyword(READINGS.luck)),
      minAttackPercent: z.optional(amount),
      targetedWeakening: z.optional(keyword(READINGS.targetedWeakening)),
      share: z.optional(keyword(READINGS.share)),
    }),
    () => ({}),
  ),
};

function sides(range: Range): Schema<Record<'hero' | 'quest', Record<'attack' | 'defence', number>>> {
  const side = record({ attack: number(range), defence: number(range) });
  return record({ hero: side, quest: side });
}

const keptFight = record({
  ...row,
  plan: record(planShape),
  totals: sides(RANGES.amount),
  luck: sides(RANGES.roll),
});

export const planSchema: Schema<Plan> = record({
  ...planShape,
  fights: z.optional(list(keptFight, LIMITS.rows)),
});
