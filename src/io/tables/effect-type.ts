// The type of an effect whose row gives a plain word or none. Pasting and importing infer it alike.
import { EFFECT_TYPES, type EffectType, isRemovalType, multiplies } from '../../core/effect-types.ts';
import { type Effect, type Figure, isRemoval, type Stat } from '../../core/plan.ts';
import { EFFECT_FIELDS, type Role } from './columns.ts';
import type { AssumptionCode } from './findings.ts';
import { BLANK } from './texts.ts';
import { HERO_PERCENT, HERO_TYPES, KILL_TYPES, POINTS, type TypeWord } from './words.ts';

/** What fills in the gaps: the plan's own row first, and then the catalogue. */
export interface Source {
  effect: Effect;
  code: 'kept' | 'from-catalogue';
}

/** A figure that the row gives. */
export interface Given {
  role: Role;
  field: Stat | 'percent';
  value: Figure;
  isPercent: boolean;
}

export interface Evidence {
  given: readonly Given[];
  sources: readonly Source[];
  /** Hears each reading that the row does not spell out. */
  assume(this: void, code: AssumptionCode, roles: readonly Role[]): void;
}

export const isRemovedPercent = ({ field, value }: Given): boolean => field === 'percent' && Boolean(value);

/** `read` gives undefined for a cell that is empty or refused. A dash is 0, and a question mark is not known. */
export function givenFigures(
  textOf: (role: Role) => string,
  read: (role: Role) => Figure | undefined,
): Given[] {
  return [...EFFECT_FIELDS].flatMap(([role, field]) => {
    const value = read(role);
    if (value === undefined) return [];
    const isPercent = role.endsWith('Percent') || textOf(role).includes('%');
    return { role, field, value: value ?? (textOf(role).includes(BLANK) ? null : 0), isPercent };
  });
}

/** The types of an effect on the hero: points, a percentage, or one of each. */
function heroTypes({ given, assume }: Evidence, source: Source | undefined): EffectType[] {
  const bare = given.filter(({ value, isPercent }) => value && !isPercent);
  const hasPercent = given.some(({ value, isPercent }) => value && isPercent);
  if (bare.length === 0) {
    if (hasPercent || !source) return [HERO_PERCENT];
    if (source.code !== 'kept') assume(source.code, ['type']);
    return [source.effect.type];
  }
  const roles = ['type', ...bare.map(({ role }) => role)] as const;
  const isSmall = bare.every(({ value }) => Math.abs(value!) < 2 && !Number.isInteger(value));
  if (source && multiplies(source.effect) && !hasPercent) assume('known-percent', roles);
  else assume(isSmall ? 'small-points' : 'points', roles);
  return hasPercent ? [POINTS, HERO_PERCENT] : [POINTS];
}

/** The plain word “quest” also means a kill, where the row has no attack or defence. */
function widened({ given, sources }: Evidence, word: TypeWord): TypeWord {
  const isOnQuest = !word.isExact && multiplies({ type: word.types[0]! }, 'quest');
  if (!isOnQuest || given.some(({ field, value }) => field !== 'percent' && value)) return word;
  const removes = given.some(({ value }) => value) || sources.some(({ effect }) => isRemoval(effect));
  return removes ? { ...word, types: EFFECT_TYPES.filter(isRemovalType) } : word;
}

/** One type, or two where a row gives points to one stat and a percentage to the other. */
export function typesOf(evidence: Evidence, written: TypeWord | undefined): readonly EffectType[] {
  const { given, sources, assume } = evidence;
  const word = written && widened(evidence, written);
  if (word?.types.length === 1) return word.types;
  const source = sources.find(({ effect }) => word?.types.includes(effect.type) ?? true);
  if (source && !HERO_TYPES.includes(source.effect.type)) {
    if (source.code !== 'kept') assume(source.code, ['type']);
    return [source.effect.type];
  }
  if (word ? isRemovalType(word.types[0]!) : given.some(isRemovedPercent)) {
    assume('kill-before-fight', ['type']);
    return KILL_TYPES.slice(0, 1);
  }
  const onlyLowers = given.some(({ value }) => value) && given.every(({ value }) => (value ?? 0) <= 0);
  if (!word && !source) assume(onlyLowers ? 'weakens-hero' : 'on-hero', ['type']);
  return heroTypes(evidence, source);
}
