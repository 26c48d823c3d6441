// What the map asks about each quest. A request holds the whole stock, so it is built only to be sent, and a short key stands for it.
import { findBlanks } from '../core/blanks.ts';
import { fightOf } from '../core/fight.ts';
import { OWNER_LISTS, type Plan, type Quest } from '../core/plan.ts';
import { castOn, stockOfSpell, usableFor } from './stock.ts';

/** Equal keys mean equal questions. */
export type MapQuestion = { key: string } | 'blank' | 'empty';

const serials = new WeakMap<object, number>();
let lastSerial = 0;

/** An edit keeps the lists that it does not change, so a list's identity can stand for its content. */
function serialOf(list: object): number {
  if (!serials.has(list)) serials.set(list, ++lastSerial);
  return serials.get(list)!;
}

/** Works out what the quests share once, and each quest's question only when it is wanted. */
export function mapQuestions(plan: Plan): (quest: Quest) => MapQuestion {
  const shared = JSON.stringify([plan.hero, plan.rules, OWNER_LISTS.map((list) => serialOf(plan[list]))]);
  const claimed = plan.spells.flatMap((spell, place) =>
    stockOfSpell(plan, spell.id).claims.length > 0 ? { spell, place } : [],
  );
  const withoutPassives = { ...plan, items: [], abilities: [], advisors: [] };
  let hasSharedBlanks: boolean | undefined;

  function questionOf({ id: quest, groups }: Quest): MapQuestion {
    if (groups.length === 0) return 'empty';
    const loadout = { quest, spells: castOn(plan, quest), items: [] };
    hasSharedBlanks ??= findBlanks({ ...fightOf(plan, loadout), groups: [], spells: [] }).length > 0;
    if (hasSharedBlanks || findBlanks(fightOf(withoutPassives, loadout)).length > 0) return 'blank';
    const lessened = claimed.flatMap(({ spell, place }) => {
      const usable = usableFor(plan, quest, spell.id);
      return usable === spell.count ? [] : [place, usable];
    });
    return { key: shared + JSON.stringify([serialOf(groups), loadout.spells, lessened]) };
  }

  const known = new Map<Quest, MapQuestion>();
  return (quest) => {
    if (!known.has(quest)) known.set(quest, questionOf(quest));
    return known.get(quest)!;
  };
}
