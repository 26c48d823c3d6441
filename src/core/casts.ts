// What is cast on a quest in the game. Every variant of that quest carries on from those casts.
import { findRow, MAX_CASTS, type Plan, timesIn, type Variant } from './plan.ts';

const NONE: readonly string[] = [];

export function castOn(plan: Pick<Plan, 'quests'>, questId: string): readonly string[] {
  return findRow(plan.quests, questId)?.cast ?? NONE;
}

/** For each of the spells, whether one of the casts stands for it. */
export function coveredBy(cast: readonly string[], spells: readonly string[]): boolean[] {
  return spells.map((id, place) => timesIn(spells.slice(0, place + 1), id) <= timesIn(cast, id));
}

/** The casts, and then the spells that they do not cover, in their own order. */
export function carriedOn(cast: readonly string[], spells: readonly string[]): string[] {
  const covered = coveredBy(cast, spells);
  return [...cast, ...spells.filter((_, place) => !covered[place])].slice(0, MAX_CASTS);
}

/** The variant in the order in which it can still be cast, with all that is cast marked in `alreadyCast`. */
export function asCast(plan: Pick<Plan, 'quests'>, variant: Variant): Variant {
  const cast = carriedOn(castOn(plan, variant.quest), variant.spells.slice(0, variant.alreadyCast ?? 0));
  return cast.length > 0
    ? { ...variant, spells: carriedOn(cast, variant.spells), alreadyCast: cast.length }
    : variant;
}

/** The variants' `alreadyCast` as their quests' `cast`. They describe one fight, so a scroll that two of them mark was cast once. */
export function mergeCasts({ quests, variants }: Plan): Pick<Plan, 'quests' | 'variants'> {
  if (variants.every(({ alreadyCast }) => alreadyCast === undefined)) return { quests, variants };
  const casts = new Map<string, string[]>();
  for (const { quest, spells, alreadyCast } of variants) {
    if (!alreadyCast) continue;
    const [marked, known] = [spells.slice(0, alreadyCast), casts.get(quest) ?? []];
    casts.set(quest, marked.length > known.length ? carriedOn(marked, known) : carriedOn(known, marked));
  }
  return {
    quests: quests.map((quest) => {
      const marked = casts.get(quest.id);
      return marked ? { ...quest, cast: carriedOn(quest.cast ?? [], marked) } : quest;
    }),
    variants: variants.map(({ alreadyCast: _merged, ...variant }) => variant),
  };
}
