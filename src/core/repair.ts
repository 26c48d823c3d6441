// After an edit, takes out of the plan whatever refers to something that is gone or no longer fits.
import {
  compact,
  type Group,
  type Kills,
  type Monster,
  type Plan,
  type Quest,
  type Variant,
} from './plan.ts';
import { fold } from './targets.ts';
import { showsVictims } from './victims.ts';

const MENDED_LISTS = ['quests', 'variants', 'worn', 'bestiary'] as const;

/** Gives the list itself back if nothing in it changes, which keeps memoized results valid. */
function mend<T>(list: T[], mended: (element: T) => T | null): T[] {
  const result = list.map(mended).filter((element) => element !== null);
  const isSame = result.length === list.length && result.every((element, index) => element === list[index]);
  return isSame ? list : result;
}

export interface Repaired {
  plan: Plan;
  /** A variant lost a spell or an item that still exists: it no longer fits the spell's limit, or the slot. */
  isTrimmed: boolean;
}

/** `hasSoundLoadouts`: no variant, spell or item has changed since the plan was last repaired. */
export function repair(plan: Plan, hasSoundLoadouts: boolean): Repaired {
  const questIds = new Set(plan.quests.map(({ id }) => id));
  const spells = new Map(plan.spells.map((spell) => [spell.id, spell]));
  const slots = new Map(plan.items.map(({ id, slot }) => [id, slot ? fold(slot) : null]));
  let isTrimmed = false;

  function mendCasts(ids: string[]): string[] {
    const casts = new Map<string, number>();
    return mend(ids, (id) => {
      const spell = spells.get(id);
      if (!spell) return null;
      casts.set(id, (casts.get(id) ?? 0) + 1);
      const isTooMany = casts.get(id)! > spell.maxPerFight;
      isTrimmed ||= isTooMany;
      return isTooMany ? null : id;
    });
  }

  function mendSpells(variant: Variant): Variant {
    const mended = mendCasts(variant.spells);
    return mended === variant.spells ? variant : { ...variant, spells: mended };
  }

  function mendGear(variant: Variant): Variant {
    const taken = new Set<string>();
    const items = variant.items.filter((id) => {
      const slot = slots.get(id);
      if (typeof slot !== 'string') return slots.has(id);
      const isFree = !taken.has(slot);
      taken.add(slot);
      isTrimmed ||= !isFree;
      return isFree;
    });
    return items.length === variant.items.length ? variant : { ...variant, items };
  }

  const variants = mend(plan.variants, (each) => {
    if (!questIds.has(each.quest)) return null;
    return hasSoundLoadouts ? each : mendGear(mendSpells(each));
  });
  const variantIds = new Set(variants.map(({ id }) => id));

  function mendMarks<M extends Monster>(monster: M): M {
    if (monster.marks?.every((id) => spells.has(id)) ?? true) return monster;
    const mended = { ...monster, marks: monster.marks?.filter((id) => spells.has(id)) };
    if (!mended.marks?.length) delete mended.marks;
    return mended;
  }

  /** A report stands only while its spell is cast. Without it, a tick would count on killing those who were seen to survive. */
  function mendKills(group: Group, cast: readonly string[] = []): Group {
    const { killedBy = [], marks = [] } = group;
    const stands = ({ spell, count }: Kills): boolean =>
      cast.includes(spell) && showsVictims(spells.get(spell)!) && count > 0 === marks.includes(spell);
    if (killedBy.every(stands)) return group;
    const partial = killedBy.filter((each) => !stands(each) && each.count > 0 && each.count !== group.count);
    const [kept, ticks] = [
      killedBy.filter(stands),
      marks.filter((id) => !partial.some(({ spell }) => spell === id)),
    ];
    return compact({
      ...group,
      killedBy: kept.length > 0 ? kept : undefined,
      marks: ticks.length > 0 ? ticks : undefined,
    });
  }

  function mendQuest(quest: Quest): Quest {
    const cast = quest.cast && mendCasts(quest.cast);
    const groups = mend(quest.groups, (group) => mendKills(mendMarks(group), cast));
    const lost = (['chosen', 'baseline'] as const).filter(
      (key) => quest[key] !== undefined && !variantIds.has(quest[key]),
    );
    if (groups === quest.groups && cast === quest.cast && lost.length === 0) return quest;
    const mended = { ...quest, groups, cast };
    if (!cast?.length) delete mended.cast;
    for (const key of lost) delete mended[key];
    if (!mended.chosen) delete mended.chosenByCast;
    return mended;
  }

  const quests = mend(plan.quests, mendQuest);
  const worn = plan.worn && mend(plan.worn, (id) => (slots.has(id) ? id : null));
  const bestiary = mend(plan.bestiary, mendMarks);
  const mended = { ...plan, quests, variants, ...(worn && { worn }), bestiary };
  const isSame = MENDED_LISTS.every((list) => mended[list] === plan[list]);
  return { plan: isSame ? plan : mended, isTrimmed };
}
