// The player sees words, never ids.
import { kindName, sizeName } from '../../catalog/terms.ts';
import { findRow, type Plan, type Row, type Target, type Variant } from '../../core/plan.ts';
import { language } from '../../i18n/language.ts';
import { listOf } from '../../i18n/lists.ts';
import { t } from '../../i18n/words.ts';
import { plainVariant, type ShownVariant, variantsOf } from '../../planner/variants.ts';

export function nameOf(row: Pick<Row, 'name'> | undefined): string {
  return row?.name || t('unnamed');
}

export function namesOf(rows: readonly Row[], ids: readonly string[], separator = ', '): string {
  return ids.map((id) => nameOf(findRow(rows, id))).join(separator);
}

export function someNames(rows: readonly Row[], ids: readonly string[]): string {
  return listOf(ids.map((id) => nameOf(findRow(rows, id))));
}

/** By id. A plan with the name of an earlier one gets a number. */
export function planLabels(entries: readonly { id: string; plan: Plan }[]): Map<string, string> {
  const taken = new Set<string>();
  const labelOf = (name: string): string => {
    let label = name;
    for (let number = 2; taken.has(label); number++) label = `${name} (${number})`;
    taken.add(label);
    return label;
  };
  return new Map(entries.map(({ id, plan }) => [id, labelOf(nameOf(plan))]));
}

export function variantName(plan: Plan, variant: ShownVariant): string {
  if (variant.recommended) return t('recommended');
  return (
    variant.name ||
    t('variant.numbered', {
      number: variantsOf(plan, variant.quest).findIndex(({ id }) => id === variant.id) + 1,
    })
  );
}

/** The variant as a link or an export carries it. Recommended is an ordinary variant there. */
export function sentVariant(variant: ShownVariant): Variant {
  return plainVariant(variant.recommended ? { ...variant, name: t('recommended') } : variant);
}

export function targetText(target: Target | undefined): string {
  const kinds = target?.kinds?.map((kind) => kindName(kind, language())) ?? [];
  const sizes = target?.sizes?.map((size) => sizeName(size, language())) ?? [];
  return (
    [...kinds, ...sizes, ...(target?.marked ? [t('target.marked')] : [])].join(', ') || t('target.everyone')
  );
}
