import { bestiaryOf, monstersByKey, ownMonster } from '../../catalog/bestiary.ts';
import { KNOWN_MONSTERS } from '../../catalog/monsters.ts';
import { catalogued } from '../../catalog/names.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import { current } from '../app-state.ts';
import type { Suggestion } from '../grid/types.ts';

/** The monsters of the open plan's bestiary, and then the catalogue's. */
export function monsterSuggestions(): Suggestion[] {
  const { plan } = current();
  const others = KNOWN_MONSTERS.filter(({ names }) => !ownMonster(plan, names.cs));
  const monsters = [
    ...monstersByKey(bestiaryOf(plan)).values(),
    ...others.map(({ names, fields }) => ({ ...fields, name: names[language()] })),
  ];
  return monsters.map(({ name, attack, defence }) => ({
    text: name,
    aliases: Object.values(catalogued(KNOWN_MONSTERS, name)?.names ?? {}),
    // Only the few that are listed are ever described.
    get detail() {
      return t('pair', { attack: attack ?? '?', defence: defence ?? '?' });
    },
  }));
}
