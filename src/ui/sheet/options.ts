// What the pick lists and the name suggestions offer.
import { type Entry, KNOWN_MONSTERS } from '../../catalog/entries.ts';
import { distinctKinds, KIND_IDS, kindName, sizeId, sizeName } from '../../catalog/terms.ts';
import { EFFECT_TYPES, type EffectType, ruleOf } from '../../core/effect-types.ts';
import {
  type Group,
  type Owner,
  OWNER_LISTS,
  type OwnerList,
  type Plan,
  type Size,
  SIZES,
  type Stage,
  STAGES,
  type Target,
} from '../../core/plan.ts';
import { checkText } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { plainText } from '../../i18n/format.ts';
import { language, LANGUAGES } from '../../i18n/language.ts';
import { t, type WordKey } from '../../i18n/words.ts';
import { current, library } from '../app-state.ts';
import { isSpelled, splitValues } from '../grid/suggestions.ts';
import type { Suggestion } from '../grid/types.ts';
import type { Option } from './columns.ts';

function wordOption<Value extends string>(value: Value, key: WordKey, detail?: WordKey): Option<Value> {
  return {
    value,
    text: t(key),
    detail: detail && t(detail),
    aliases: [value, ...LANGUAGES.map((each) => t(key, {}, each))],
  };
}

export function typeOptions(list: OwnerList): Option<EffectType>[] {
  return EFFECT_TYPES.filter((type) => list === 'spells' || !ruleOf({ type }).isForSpellsOnly).map((type) =>
    wordOption(type, `type.${type}`, `type.${type}.hint`),
  );
}

export function stageOptions(): Option<Stage>[] {
  return STAGES.map((stage) => wordOption(stage, `stage.${stage}`, `stage.${stage}.hint`));
}

export function sizeOptions(): Option<Size>[] {
  return SIZES.map((size) => ({
    value: size,
    text: sizeName(size, language()),
    aliases: LANGUAGES.map((each) => sizeName(size, each)),
  }));
}

export function kindsIn(plan: Plan): string[] {
  const effects = OWNER_LISTS.flatMap((list): Owner[] => plan[list]).flatMap((owner) => owner.effects);
  return [
    ...plan.quests.flatMap(({ groups }) => groups.flatMap(({ kinds = [] }) => kinds)),
    ...effects.flatMap(({ against }) => against?.kinds ?? []),
  ];
}

export function kindOptions(): Suggestion[] {
  return distinctKinds([...KIND_IDS, ...kindsIn(current().plan)]).map((kind) => ({
    text: kindName(kind, language()),
    aliases: [kind, ...LANGUAGES.map((each) => kindName(kind, each))],
  }));
}

const everyone = (): Suggestion => ({ ...wordOption('everyone', 'target.everyone'), isExclusive: true });
const marked = (): Suggestion => wordOption('marked', 'target.marked', 'target.marked.hint');

export function targetOptions(list: OwnerList): Suggestion[] {
  const headed = (options: Suggestion[], detail: string): Suggestion[] =>
    options.map((option) => ({ ...option, detail }));
  return [
    everyone(),
    ...(list === 'spells' ? [marked()] : []),
    ...headed(kindOptions(), t('column.kinds')),
    ...headed(sizeOptions(), t('column.size')),
  ];
}

export function typedTarget(text: string, list: OwnerList): Target | 'everyone' {
  const all = splitValues(checkText(text));
  const values = all.filter((value) => !isSpelled(everyone(), value));
  if (values.length === 0 && all.length > 0) return 'everyone';
  const isMarked = values.some((value) => isSpelled(marked(), value));
  if (isMarked && list !== 'spells') fail('spells-only', { value: marked().text });
  const sizes = [...new Set(values.flatMap((value) => sizeId(value) ?? []))];
  const kinds = distinctKinds(values.filter((value) => !sizeId(value) && !isSpelled(marked(), value)));
  return {
    ...(kinds.length > 0 && { kinds }),
    ...(sizes.length > 0 && { sizes }),
    ...(isMarked && { marked: true }),
  };
}

export function entryOptions<R>(
  entries: readonly Entry<R>[],
  describe: (fields: Partial<R>) => string,
): Option<Partial<R>>[] {
  return entries.map(({ names, fields }) => ({
    value: fields,
    text: names[language()],
    aliases: Object.values(names),
    detail: describe(fields),
  }));
}

/** The player's own monsters, from all plans, and then the catalogue's. */
export function monsterOptions(exceptId: string | undefined): Option<Partial<Group>>[] {
  const plans = [...library.store.getState().entries.map(({ plan }) => plan), current().plan];
  const own = plans
    .flatMap(({ quests }) => quests.flatMap(({ groups }) => groups))
    .filter(({ id, name, attack }) => name && attack !== null && id !== exceptId);
  const latest = new Map(own.map((group) => [plainText(group.name), group]));
  const knownAs = (name: string): Entry<Group> | undefined =>
    KNOWN_MONSTERS.find(({ names }) => Object.values(names).map(plainText).includes(name));
  const describe = ({ attack, defence }: Partial<Group>): string =>
    t('pair', { attack: attack ?? '?', defence: defence ?? '?' });
  return [
    ...[...latest].map(([key, { name, kinds, size, attack, defence }]) => ({
      value: { ...(kinds && { kinds }), ...(size && { size }), attack, defence },
      text: name,
      aliases: Object.values(knownAs(key)?.names ?? {}),
      detail: describe({ attack, defence }),
    })),
    ...entryOptions(KNOWN_MONSTERS, describe).filter(({ text }) => !latest.has(plainText(text))),
  ];
}

/** A known name brings its figures along: into a fresh row, or whenever it is picked. */
export function knownByName<Value>(
  options: readonly Option<Value>[],
  text: string,
): { name: string; fields: Value } | undefined {
  const option =
    options.find((each) => plainText(each.text) === plainText(text)) ??
    options.find((each) => isSpelled(each, text));
  const name =
    option &&
    [option.text, ...(option.aliases ?? [])].find((spelling) => plainText(spelling) === plainText(text));
  return option && name ? { name, fields: option.value } : undefined;
}
