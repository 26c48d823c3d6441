import { dequal } from 'dequal/lite';
import { KNOWN_OWNERS } from '../../catalog/entries.ts';
import { catalogued, isSameName } from '../../catalog/names.ts';
import { addsPoints, type EffectType, multiplies, ruleOf } from '../../core/effect-types.ts';
import {
  type Effect,
  type Figure,
  isRemoval,
  type OwnerList,
  type Stat,
  STATS,
  type Target,
} from '../../core/plan.ts';
import { isTargeted } from '../../core/targets.ts';
import { t } from '../../i18n/all-words.ts';
import { language } from '../../i18n/language.ts';
import { fail } from '../../io/problem.ts';
import { COLUMNS, labelOf, type Role } from '../../io/tables/columns.ts';
import { ANY_FIGURE, NAME } from '../../io/tables/columns/column.ts';
import { effectFigureColumn, exactly, targetColumn, typeColumn } from '../../io/tables/columns/effects.ts';
import { givenFigures, typesOf } from '../../io/tables/effect-type.ts';
import { FURTHER, saysNone } from '../../io/tables/texts.ts';
import { findType, HERO_PERCENT, type TypeWord } from '../../io/tables/words.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { addEffect, blankEffect, changeEffect, figuresOf, setEffectType } from '../../state/edits/effects.ts';
import { changeOwner, fillOwner, replaceOwner } from '../../state/edits/owners.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { effectFigureText, effectText } from '../wording/effect-text.ts';
import type { CellView, Suggestion } from '../grid/types.ts';
import { bound, type EditableColumn, headingOf, type Input, readIn, viewIn } from './columns.ts';
import { addressOf, effectOf, type EffectRow } from './effect-rows.ts';

export function locked(why: string): CellView {
  return { value: '', isLocked: true, isChecked: undefined, hint: why };
}

function lockedFor({ type }: Effect): CellView {
  return locked(t('locked.type', { type: t(`type.${type}`) }));
}

function hasNoFigures(effect: Effect): boolean {
  return figuresOf(effect).every((figure) => figure === null);
}

/** What the catalogue knows for this list. */
export function knownOptions(list: OwnerList): Suggestion[] {
  return KNOWN_OWNERS[list].map(({ names, fields: { effects = [] } }) => ({
    text: names[language()],
    aliases: Object.values(names),
    detail: effects.map(effectText).join('; '),
  }));
}

const EFFECT_COLUMNS = ['type', 'attack', 'defence', 'against'];

export function ownerNameColumn(list: OwnerList): EditableColumn<EffectRow> {
  return bound<EffectRow, string>('name', NAME, {
    isHarmless: true,
    label: labelOf(list, 'name'),
    width: 112,
    grow: 3,
    suggestions: () => knownOptions(list),
    get: ({ owner }) => owner.name,
    // A copied further effect names its thing, so that it finds it again after a spreadsheet has sorted the rows.
    look: (name, { index }) =>
      index === 0
        ? undefined
        : {
            ...locked(t('locked.further')),
            value: `${FURTHER} ${name}`,
            text: t('effect.further'),
            tone: 'muted',
          },
    set({ owner }, name, { isPicked, cells, tell }) {
      const known = catalogued(KNOWN_OWNERS[list], name);
      const isFresh = owner.name === '' && owner.effects.length === 1 && owner.effects.every(hasNoFigures);
      // Picking the thing that the row already is keeps the figures that the player filled in.
      if (!known || !(isFresh || isPicked) || isSameName(owner.name, name))
        return changeOwner(list, owner.id, { name });
      const filled = Object.keys(known.fields).flatMap((id) => (id === 'effects' ? EFFECT_COLUMNS : id));
      if (!filled.every((id) => cells.has(id)))
        tell({ code: isFresh ? 'owner-filled' : 'owner-replaced', name: known.name });
      const slot = 'slot' in known.fields && { slot: t('slot.hand') };
      return (isFresh ? fillOwner : replaceOwner)(list, owner.id, {
        ...known.fields,
        ...slot,
        name: known.name,
      });
    },
  });
}

/** The types that the row's cells mean, read as in an import. */
function typesMeant(
  word: TypeWord | undefined,
  row: EffectRow,
  { cells, context }: Input,
): readonly EffectType[] {
  const textOf = (role: Role): string => cells.get(role) ?? '';
  const given = givenFigures(textOf, (role) => {
    try {
      return textOf(role) === ''
        ? undefined
        : ANY_FIGURE.parse(textOf(role), { ...context, assume: () => {} });
    } catch {
      // The figure's own cell tells what is wrong with it.
      return undefined;
    }
  });
  const effect = effectOf(row);
  const isKnown = !dequal(effect, blankEffect()) || catalogued(KNOWN_OWNERS[row.list], row.owner.name);
  if (!word && !given.some(({ value }) => value)) return [effect.type];
  return typesOf({ given, sources: isKnown ? [{ effect, code: 'kept' }] : [], assume: () => {} }, word);
}

function effectTypeColumn(list: OwnerList): EditableColumn<EffectRow> {
  const column = typeColumn(list);
  return {
    ...headingOf('type', column),
    width: 96,
    grow: 2,
    view: (row) => ({
      ...viewIn(column, exactly(effectOf(row).type)),
      hint: t(`type.${effectOf(row).type}.hint`),
    }),
    edit(row, text, input) {
      // An effect always has a type, so clearing the cell leaves it, unless the figures beside it show another.
      const word = saysNone(text) ? undefined : readIn(column, exactly(effectOf(row).type), text, input);
      const [type] = typesMeant(word, row, input);
      if (word ? word.types.length > 1 : type !== effectOf(row).type)
        input.tell({ code: 'type-assumed', text: text || row.owner.name, meaning: t(`type.${type!}`) });
      return setEffectType(
        addressOf(row),
        type!,
        STATS.every((stat) => input.cells.has(stat)),
      );
    },
  };
}

/** A pasted row with points for one stat and a percentage for the other is two effects. */
function isSecondEffect(row: EffectRow, text: string, { cells }: Input): boolean {
  const type = cells.get('type');
  return (
    row.list !== 'spells' &&
    type !== undefined &&
    !findType(type)?.isExact &&
    addsPoints(effectOf(row)) &&
    text.includes('%')
  );
}

function withSecondEffect(row: EffectRow, stat: Stat, text: string, input: Input): Edit {
  const figure = effectFigureColumn(stat, HERO_PERCENT).parse(text, input.context);
  const { effects, id } = row.owner;
  const known = effects.findIndex(({ type, against }) => type === HERO_PERCENT && !against);
  const second = { ...addressOf(row), index: known < 0 ? effects.length : known };
  return inSteps([
    changeEffect(addressOf(row), { [stat]: 0 }),
    ...(known < 0 ? [addEffect(row.list, id)] : []),
    changeEffect(second, { attack: 0, defence: 0, [stat]: figure }),
  ]);
}

function effectFigure(field: Stat | 'percent', hint: string | undefined): EditableColumn<EffectRow> {
  /** Undefined where the effect has no such figure. */
  const figureOf = (effect: Effect): Figure | undefined => {
    if (isRemoval(effect)) return field === 'percent' ? effect.percent : undefined;
    return field === 'percent' ? undefined : effect[field];
  };
  return {
    ...headingOf(field, COLUMNS[field]),
    hint,
    isSigned: field !== 'percent',
    width: 48,
    view(row) {
      const effect = effectOf(row);
      const figure = figureOf(effect);
      if (figure === undefined) return lockedFor(effect);
      if (figure === null) return { value: '', tone: 'blank' };
      const view = {
        ...viewIn(effectFigureColumn(field, effect.type), figure),
        text: effectFigureText(effect, figure, 10),
      };
      return multiplies(effect, 'quest') && figure > 0
        ? { ...view, tone: 'bad', hint: t('warning.strengthens') }
        : view;
    },
    edit(row, text, input) {
      const { list, owner } = row;
      const effect = effectOf(row);
      if (field !== 'percent' && isSecondEffect(row, text, input))
        return withSecondEffect(row, field, text, input);
      const figure = readIn(effectFigureColumn(field, effect.type), figureOf(effect) ?? null, text, input);
      // A thing of the player's own changes only the stat that he gives. What the catalogue leaves blank is not known.
      const other = STATS.find((stat) => field !== 'percent' && stat !== field);
      const isFirst =
        figure !== null && other && hasNoFigures(effect) && !catalogued(KNOWN_OWNERS[list], owner.name);
      if (!isFirst || input.cells.has(other)) return changeEffect(addressOf(row), { [field]: figure });
      input.tell({ code: 'stat-zeroed', name: t(COLUMNS[other].label) });
      return changeEffect(addressOf(row), { [field]: figure, [other]: 0 });
    },
  };
}

function againstColumn(list: OwnerList): EditableColumn<EffectRow> {
  return bound<EffectRow, Target>('against', targetColumn(list), {
    hint: t('column.against.hint'),
    width: 76,
    get: (row) => effectOf(row).against ?? {},
    look(target, row) {
      if (!ruleOf(effectOf(row)).takesTarget) return lockedFor(effectOf(row));
      return { tone: isTargeted(target) ? undefined : 'muted' };
    },
    set(row, target, { cells }) {
      const effect = effectOf(row);
      // An empty cell or a dash does not widen an effect to all. One with no figures, as in a cleared row, does nothing yet.
      if (saysNone(cells.get('against') ?? '') && effect.against && !hasNoFigures(effect))
        fail('last-target');
      return changeEffect(addressOf(row), { against: isTargeted(target) ? target : undefined });
    },
  });
}

export function effectColumns(list: OwnerList): EditableColumn<EffectRow>[] {
  return [
    effectTypeColumn(list),
    ...STATS.map((stat) => effectFigure(stat, list === 'abilities' ? t('column.perLevel') : undefined)),
    effectFigure('percent', t('column.percent.hint')),
    againstColumn(list),
  ];
}
