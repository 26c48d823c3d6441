import { hasBlanks } from '../core/blanks.ts';
import { compareOdds, type Odds, relativeChange } from '../core/evaluate.ts';
import type { Fight, Loadout } from '../core/fight.ts';
import { MAX_WORN, type Owner, rowById, type Setup, type SpellFacts } from '../core/plan.ts';
import { safeOddsOf, type Safety } from '../core/safety.ts';
import { sharesSlot } from '../core/targets.ts';
import { bestPlace } from './best-place.ts';
import { type Idleness, idlenessOf } from './idleness.ts';

export type LoadoutList = keyof Loadout;

export interface Worth {
  isOn: boolean;
  /** With the thing switched the other way. Null if that needs a blank figure, or the hero has no room for it. */
  switched: Odds | null;
  /** The ratio with it against the ratio without: 0.1 is a tenth more. Null where they cannot be divided. */
  gain: number | null;
  idle: Idleness | null;
  /** For a spell that is cast and may be cast again: the result with one more. */
  again?: Odds;
}

export interface Worths {
  own: Odds;
  lists: Record<LoadoutList, Map<string, Worth>>;
}

export interface WorthsRequest extends Pick<Setup, 'spells' | 'items'> {
  /** It has no blanks, and its spells and items are among those listed. */
  fight: Fight;
  /** How many of its first spells keep their places. */
  fixed: number;
  safety: Safety;
}

function withOneMore({ fight, fixed, safety }: WorthsRequest, spell: SpellFacts): Fight {
  return { ...fight, spells: fight.spells.toSpliced(bestPlace(fight, spell, fixed, safety), 0, spell) };
}

/** The fight as a click on the thing's tick leaves it: a spell is added in its best place, or loses all its casts. */
function switchedFight(request: WorthsRequest, list: LoadoutList, id: string): Fight {
  const { fight } = request;
  const isOn = fight[list].some((owner) => owner.id === id);
  switch (list) {
    case 'spells': {
      const spell = rowById(request.spells, id);
      return isOn
        ? { ...fight, spells: fight.spells.filter((each) => each !== spell) }
        : withOneMore(request, spell);
    }
    case 'items': {
      const item = rowById(request.items, id);
      const kept = fight.items.filter((worn) => worn !== item && !sharesSlot(worn, item));
      return {
        ...fight,
        items: request.items.filter((each) => kept.includes(each) || (each === item && !isOn)),
      };
    }
  }
}

/** What each spell and item is worth to a variant that has no blanks. */
export function worthsOf(request: WorthsRequest): Worths {
  const { fight, safety } = request;
  // A click is shown with its chance and its margin, and the reserve enters neither.
  const oddsOf = (each: Fight): Odds => safeOddsOf(each, { ...safety, reserve: 0 });
  const own = oddsOf(fight);
  const worthOf = (list: LoadoutList, owner: Owner): Worth => {
    const isOn = fight[list].some(({ id }) => id === owner.id);
    const other = switchedFight(request, list, owner.id);
    if (hasBlanks(other)) return { isOn, switched: null, gain: null, idle: null };
    if (other.items.length > Math.max(fight.items.length, MAX_WORN))
      return { isOn, switched: null, gain: null, idle: { why: 'no-room' } };
    const switched = oddsOf(other);
    // An idle item still changes the result when it takes another's slot.
    const mayBeIdle = compareOdds(own, switched) === 0 || (list === 'items' && !isOn);
    const spell = list === 'spells' && isOn ? rowById(request.spells, owner.id) : undefined;
    const mayRepeat = spell && fight.spells.filter((each) => each === spell).length < spell.maxPerFight;
    return {
      isOn,
      switched,
      gain: isOn ? relativeChange(switched, own) : relativeChange(own, switched),
      idle: mayBeIdle ? idlenessOf(isOn ? fight : other, list, owner) : null,
      ...(mayRepeat && { again: oddsOf(withOneMore(request, spell)) }),
    };
  };
  const of = (list: LoadoutList): Map<string, Worth> =>
    new Map(request[list].map((owner) => [owner.id, worthOf(list, owner)]));
  return {
    own,
    lists: { spells: of('spells'), items: of('items') },
  };
}
