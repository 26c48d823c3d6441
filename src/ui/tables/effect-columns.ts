import { KNOWN_OWNERS } from '../../catalog/entries.ts';
import { catalogued } from '../../catalog/names.ts';
import { multiplies, ruleOf } from '../../core/effect-types.ts';
import { type Effect, isRemoval, type Owner, type OwnerList, type Stat, STATS } from '../../core/plan.ts';
import { isTargeted } from '../../core/targets.ts';
import { t } from '../../i18n/all-words.ts';
import { checkText, rangeOfEffect } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { FURTHER } from '../../io/tables/texts.ts';
import { findType } from '../../io/tables/words.ts';
import { changeEffect, figuresOf, setEffectType } from '../../state/edits/effects.ts';
import { changeOwner, replaceOwner } from '../../state/edits/owners.ts';
import { typedFigure } from '../inputs/figures.ts';
import { effectFigureText, effectText } from '../wording/effect-text.ts';
import { targetText } from '../wording/names.ts';
import type { CellView } from '../grid/types.ts';
import { type EditableColumn, described, typedOption } from './columns.ts';
import { addressOf, effectOf, type EffectRow } from './effect-rows.ts';
import { entryOptions, typeOptions } from './options.ts';
import { targetOptions, typedTarget } from './targets.ts';

const BLANK: CellView = { value: '', tone: 'blank' };

export function locked(why: string): CellView {
  return { value: '', isLocked: true, hint: why };
}

function lockedFor({ type }: Effect): CellView {
  return locked(t('locked.type', { type: t(`type.${type}`) }));
}

function hasNoFigures(effect: Effect): boolean {
  return figuresOf(effect).every((figure) => figure === null);
}

/** What the catalogue knows for this list. */
export function knownOptions(list: OwnerList): ReturnType<typeof entryOptions<Owner>> {
  return entryOptions(KNOWN_OWNERS[list], ({ effects = [] }) => effects.map(effectText).join('; '));
}

export function nameColumn(list: OwnerList): EditableColumn<EffectRow> {
  const options = (): ReturnType<typeof knownOptions> => knownOptions(list);
  const findKnown = (name: string) => catalogued(KNOWN_OWNERS[list], name);
  return {
    ...described(list, 'name'),
    width: 112,
    grow: 3,
    view: ({ owner, index }) =>
      index === 0
        ? { value: owner.name }
        : { ...locked(t('locked.further')), value: FURTHER, text: t('effect.further'), tone: 'muted' },
    suggestions: options,
    edit({ owner }, text, { isPicked }) {
      const isFresh = owner.name === '' && owner.effects.length === 1 && owner.effects.every(hasNoFigures);
      const known = isPicked || isFresh ? findKnown(text) : undefined;
      // Picking the thing that the row already is keeps the figures that the player filled in.
      if (!known || known.fields === findKnown(owner.name)?.fields)
        return changeOwner(list, owner.id, { name: known?.name ?? checkText(text) });
      const slot = 'slot' in known.fields && { slot: t('slot.hand') };
      return replaceOwner(list, owner.id, { ...known.fields, ...slot, name: known.name });
    },
  };
}

function figureColumn(
  list: OwnerList,
  field: Stat | 'percent',
  hint: string | undefined,
): EditableColumn<EffectRow> {
  const figureIn = (effect: Effect): number | null | undefined => {
    if (isRemoval(effect)) return field === 'percent' ? effect.percent : undefined;
    return field === 'percent' ? undefined : effect[field];
  };
  return {
    ...described(list, field),
    hint,
    isSigned: field !== 'percent',
    width: field === 'percent' ? 66 : 60,
    view(row) {
      const effect = effectOf(row);
      const value = figureIn(effect);
      if (value === undefined) return lockedFor(effect);
      if (value === null) return BLANK;
      const text = effectFigureText(effect, value, 10);
      return multiplies(effect, 'quest') && value > 0
        ? { value, text, tone: 'bad', hint: t('warning.strengthens') }
        : { value, text };
    },
    edit(row, text, { notation }) {
      const effect = effectOf(row);
      const figure = typedFigure(text, rangeOfEffect(effect), notation);
      // A thing of the player's own changes only the stat that he gives. What the catalogue leaves blank is not known.
      const isFirst =
        figure !== null &&
        field !== 'percent' &&
        hasNoFigures(effect) &&
        !catalogued(KNOWN_OWNERS[list], row.owner.name);
      return changeEffect(addressOf(row), { ...(isFirst && { attack: 0, defence: 0 }), [field]: figure });
    },
  };
}

export function effectColumns(list: OwnerList): EditableColumn<EffectRow>[] {
  return [
    {
      ...described(list, 'type'),
      width: 112,
      view: (row) => ({ value: t(`type.${effectOf(row).type}`), hint: t(`type.${effectOf(row).type}.hint`) }),
      suggestions: () => typeOptions(list),
      edit(row, text) {
        const options = typeOptions(list);
        // A table's plain word counts where it can mean only one type.
        const [meant, other] = options.filter(({ value }) => findType(text)?.types.includes(value));
        if (!text) return null;
        return setEffectType(
          addressOf(row),
          meant && !other ? meant.value : typedOption(text, options, true),
        );
      },
    },
    ...STATS.map((stat) => figureColumn(list, stat, list === 'abilities' ? t('column.perLevel') : undefined)),
    figureColumn(list, 'percent', t('column.percent.hint')),
    {
      ...described(list, 'against'),
      hint: t('column.against.hint'),
      width: 72,
      grow: 2,
      view(row) {
        const effect = effectOf(row);
        if (!ruleOf(effect).takesTarget) return lockedFor(effect);
        return { value: targetText(effect.against), tone: effect.against ? undefined : 'muted' };
      },
      suggestions: () => targetOptions(list),
      edit(row, text, { isConfirmed }) {
        const [effect, target] = [effectOf(row), typedTarget(text, list, isConfirmed)];
        if (target !== 'everyone' && isTargeted(target))
          return changeEffect(addressOf(row), { against: target });
        // Only the word "everyone" widens an effect to all. One with no figures, as in a cleared row, does nothing yet.
        if (target !== 'everyone' && effect.against && !hasNoFigures(effect)) fail('last-target');
        return changeEffect(addressOf(row), { against: undefined });
      },
    },
  ];
}
