// One fight on its way to another player, and into that player's own quest.
import { isSameName } from '../catalog/names.ts';
import { hasBlanks } from '../core/blanks.ts';
import { castOn } from '../core/casts.ts';
import { compareOdds, oddsOf } from '../core/evaluate.ts';
import { excerpt } from '../core/excerpt.ts';
import { fightOf } from '../core/fight.ts';
import {
  compact,
  type Excerpt,
  type Group,
  type Owner,
  type Plan,
  type Quest,
  rowById,
  type Variant,
} from '../core/plan.ts';
import { bestPlace } from '../advice/best-place.ts';
import { givenSafety, type Safety, safetyOf } from '../core/safety.ts';
import { stockOf } from '../planner/stock.ts';
import { type Entry, isUneditedLink, type LibraryState } from './entry.ts';
import { plainVariant } from '../planner/variants.ts';

/** The free scrolls that the variant does not cast and that would strengthen it, the strongest first. */
export function helpfulSpells(plan: Plan, variant: Variant): string[] {
  const cast = fightOf(plan, variant);
  if (hasBlanks(cast)) return [];
  // Where the variant leaves no monster, nothing strengthens it. The bare fight then shows what could help.
  const fight = oddsOf(cast).ratio === null ? { ...cast, spells: [] } : cast;
  const own = oddsOf(fight);
  const fixed = Math.min(castOn(plan, variant.quest).length, fight.spells.length);
  return plan.spells
    .filter(
      ({ id, maxPerFight }) =>
        maxPerFight > 0 && !variant.spells.includes(id) && stockOf(plan).usableFor(variant.quest, id) > 0,
    )
    .flatMap((spell) => {
      const withIt = {
        ...fight,
        spells: fight.spells.toSpliced(bestPlace(fight, spell, fixed, safetyOf(plan)), 0, spell),
      };
      return hasBlanks(withIt) ? [] : { id: spell.id, odds: oddsOf(withIt) };
    })
    .filter(({ odds }) => compareOdds(odds, own) > 0)
    .sort((a, b) => compareOdds(b.odds, a.odds))
    .map(({ id }) => id);
}

/** The receiver is told of a shortage too, since each count is what the quest can use, and of what is cast. */
export function sharedFight(
  plan: Plan,
  variant: Variant,
  moreSpells: readonly string[],
): Excerpt & Partial<Safety> {
  const { cast } = rowById(plan.quests, variant.quest);
  const spells = plan.spells.map((spell) => ({
    ...spell,
    count: stockOf(plan).usableFor(variant.quest, spell.id),
  }));
  const fight = excerpt({ ...plan, spells }, plainVariant(variant), moreSpells);
  return { ...fight, ...givenSafety(plan), quests: fight.quests.map((quest) => compact({ ...quest, cast })) };
}

/** Where a link opens. One of a single fight does not say, and opens on that fight's variant. */
export function shownBy({ shown, quests, variants }: Plan): Plan['shown'] {
  const [only] = variants;
  return shown ?? (only && quests.length === 1 ? { quest: only.quest, variant: only.id } : undefined);
}

/** Names are left out, since two players may spell or translate them differently. */
export function figuresOfGroup({ count, attack, defence }: Group): string {
  return `${count} ${attack} ${defence}`;
}

/** The quest of the plan that has the same monsters. */
export function matchingQuest(plan: Plan, { groups }: Quest): Quest | undefined {
  const keyOf = (each: readonly Group[]): string => each.map(figuresOfGroup).sort().join();
  const wanted = keyOf(groups);
  return groups.length > 0
    ? plan.quests.find((quest) => quest.groups.length === groups.length && keyOf(quest.groups) === wanted)
    : undefined;
}

/** The plans that a link's fight may be added to, the open one first. */
export function ownPlans({ entries, view }: LibraryState): Entry[] {
  return entries
    .filter((entry) => !isUneditedLink(entry))
    .sort((a, b) => Number(b.id === view.planId) - Number(a.id === view.planId));
}

/** The player's own thing of that name, in either language if the catalogue knows it. */
export function ownCounterpart<O extends Owner>(
  own: readonly O[],
  theirs: readonly O[],
  id: string,
): O | undefined {
  const { name } = rowById(theirs, id);
  return name ? own.find((each) => isSameName(each.name, name)) : undefined;
}
