// Monsters whose figures the Niborea wiki gives (docs/rules.md has the sources).
import type { Group } from '../core/plan.ts';
import type { CatalogEntry } from './entries.ts';

export const KNOWN_MONSTERS: CatalogEntry<Group>[] = [
  {
    names: { cs: 'Zelený drak', en: 'Green Dragon' },
    fields: { kinds: ['dragon'], attack: 12, defence: 12 },
  },
  { names: { cs: 'Koštěj', en: 'Koschei' }, fields: { attack: 1, defence: 2 } },
  { names: { cs: 'Bronzový bojovník', en: 'Bronze Warrior' }, fields: { attack: 1, defence: 5 } },
  { names: { cs: 'Očka', en: 'Little Eyes' }, fields: { attack: 0, defence: 1 } },
];
