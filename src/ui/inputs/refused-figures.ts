// Which of a plan's figures stand refused in a red cell.
import type { Refused } from '../../planner/map-question.ts';
import { type HeldText, planIdOf } from './held-texts.ts';

/** These columns hold no figure that a search reads. */
const HARMLESS = ['name', 'note', 'effectNote', 'cast', 'worn', 'chosen'];
const SHARED = ['hero', 'rules', 'evening', 'abilities', 'advisors'];

type Held = Record<string, readonly HeldText[]>;

export function refusedFigures(held: Held, planId: string): Refused {
  const cells = Object.entries(held).flatMap(([table, texts]) => {
    if (planIdOf(table) !== planId) return [];
    const [, list = '', ...quest] = table.split('/');
    // A monster that was refused as a whole is missing from its quest.
    const figures = texts.filter(
      ({ columnId }) => !HARMLESS.includes(columnId) || (list === 'groups' && columnId === 'name'),
    );
    return figures.map(({ rowId }) => ({ list, id: list === 'groups' ? quest.join('/') : rowId }));
  });
  const idsIn = (...lists: string[]): string[] =>
    cells.flatMap(({ list, id }) => (lists.includes(list) ? id : []));
  // A row of these tables is one effect, and its id begins with that effect's place.
  const ownersIn = (list: string): string[] => idsIn(list).map((id) => id.slice(id.indexOf(':') + 1));
  return {
    isShared: idsIn(...SHARED).length > 0,
    quests: idsIn('groups', 'quests'),
    spells: ownersIn('spells'),
    items: ownersIn('items'),
  };
}
