// The monsters that a name can stand for: the player's own, from all plans, and then the catalogue's.
import { KNOWN_MONSTERS } from '../../catalog/entries.ts';
import type { Group } from '../../core/plan.ts';
import { plainText } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import type { Monster } from '../../state/edits/groups.ts';
import { current, library } from '../app-state.ts';
import type { Suggestion } from '../grid/types.ts';

type ByName = ReadonlyMap<string, Group>;

const catalogue = new Map(
  KNOWN_MONSTERS.flatMap((entry) =>
    Object.values(entry.names).map((name) => [plainText(name), { name, entry }] as const),
  ),
);

function byName(groups: readonly Group[]): ByName {
  return new Map(
    groups
      .filter(({ name, attack }) => name && attack !== null)
      .map((group) => [plainText(group.name), group]),
  );
}

// A quest is indexed once, so a paste takes no longer in a large plan.
const indexes = new WeakMap<readonly Group[], ByName>();

/** For each quest, the open plan's and the latest first. A row is not offered its own figures. */
function ownMonsters(except?: Group | null): ByName[] {
  const plans = new Set([
    current().plan,
    ...library.store
      .getState()
      .entries.map(({ plan }) => plan)
      .reverse(),
  ]);
  return [...plans].flatMap(({ quests }) =>
    quests.toReversed().map(({ groups }) => {
      if (except && groups.includes(except)) return byName(groups.filter((group) => group !== except));
      if (!indexes.has(groups)) indexes.set(groups, byName(groups));
      return indexes.get(groups)!;
    }),
  );
}

function monsterOf(name: string, { kinds, size, attack = null, defence = null }: Partial<Group>): Monster {
  return { name, ...(kinds && { kinds: [...kinds] }), ...(size && { size }), attack, defence };
}

/** Finds a monster by its whole name, in either language if the catalogue knows it. */
export function monsterFinder(except?: Group | null): (text: string) => Monster | undefined {
  let listed: { entries: unknown; quests: ByName[] } | undefined;
  return (text) => {
    const { entries } = library.store.getState();
    if (listed?.entries !== entries) listed = { entries, quests: ownMonsters(except) };
    const { quests } = listed;
    const findOwn = (key: string): Group | undefined => quests.find((quest) => quest.has(key))?.get(key);
    const [own, known] = [findOwn(plainText(text)), catalogue.get(plainText(text))];
    if (own || !known) return own && monsterOf(own.name, own);
    const underOtherName = Object.values(known.entry.names).map(plainText).map(findOwn).find(Boolean);
    return monsterOf(known.name, underOtherName ?? known.entry.fields);
  };
}

export function monsterSuggestions(except: Group | null): Suggestion[] {
  const monsters = new Map<string, Partial<Group> & { name: string }>();
  for (const quest of ownMonsters(except))
    for (const [key, group] of quest) if (!monsters.has(key)) monsters.set(key, group);
  for (const { names, fields } of KNOWN_MONSTERS) {
    const name = names[language()];
    if (!monsters.has(plainText(name))) monsters.set(plainText(name), { ...fields, name });
  }
  return Array.from(monsters, ([key, { name, attack, defence }]) => ({
    text: name,
    aliases: Object.values(catalogue.get(key)?.entry.names ?? {}),
    // Only the few that are listed are ever described.
    get detail() {
      return t('pair', { attack: attack ?? '?', defence: defence ?? '?' });
    },
  }));
}
