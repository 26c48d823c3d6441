// The monsters that a name can stand for: those of the open plan's bestiary, and then the catalogue's.
import { KNOWN_MONSTERS } from '../../catalog/monsters.ts';
import { bestiaryOf, monstersByKey } from '../../catalog/bestiary.ts';
import { nameKey } from '../../catalog/names.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import type { KnownMonster } from '../../state/edits/groups.ts';
import { current } from '../app-state.ts';
import type { Suggestion } from '../grid/types.ts';

const catalogue = new Map(
  KNOWN_MONSTERS.flatMap(({ names, fields }) =>
    Object.values(names).map(
      (name) => [nameKey(name), { name, names: Object.values(names), fields }] as const,
    ),
  ),
);

/** By its whole name, in either language if the catalogue knows it. */
export function findMonster(text: string): KnownMonster | undefined {
  const own = monstersByKey(bestiaryOf(current().plan));
  const key = nameKey(text);
  const entry = catalogue.get(key);
  if (own.has(key) || !entry) return own.get(key);
  const underOtherName = entry.names.map((name) => own.get(nameKey(name))).find(Boolean);
  return { attack: null, defence: null, ...(underOtherName ?? entry.fields), name: entry.name };
}

export function monsterSuggestions(): Suggestion[] {
  const own = monstersByKey(bestiaryOf(current().plan));
  const others = KNOWN_MONSTERS.filter(
    ({ names }) => !Object.values(names).some((name) => own.has(nameKey(name))),
  );
  const monsters = [
    ...[...own.values()].reverse(),
    ...others.map(({ names, fields }) => ({ ...fields, name: names[language()] })),
  ];
  return monsters.map(({ name, attack, defence }) => ({
    text: name,
    aliases: catalogue.get(nameKey(name))?.names,
    // Only the few that are listed are ever described.
    get detail() {
      return t('pair', { attack: attack ?? '?', defence: defence ?? '?' });
    },
  }));
}
