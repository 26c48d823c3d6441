// What the pick lists and the name suggestions of spells, items, abilities and advisors offer.
import type { CatalogEntry } from '../../catalog/entries.ts';
import { EFFECT_TYPES, type EffectType, ruleOf } from '../../core/effect-types.ts';
import { type OwnerList, type Stage, STAGES } from '../../core/plan.ts';
import { language, LANGUAGES } from '../../i18n/language.ts';
import { t, type AnyWordKey } from '../../i18n/all-words.ts';
import type { Option } from './columns.ts';

export function wordOption<Value extends string>(
  value: Value,
  key: AnyWordKey,
  detail?: AnyWordKey,
): Option<Value> {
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

export function entryOptions<R>(
  entries: readonly CatalogEntry<R>[],
  describe: (fields: Partial<R>) => string,
): Option<Partial<R>>[] {
  return entries.map(({ names, fields }) => ({
    value: fields,
    text: names[language()],
    aliases: Object.values(names),
    detail: describe(fields),
  }));
}
