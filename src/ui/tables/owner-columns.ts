import { SPELL_DEFAULTS } from '../../catalog/sample.ts';
import { ruleOf } from '../../core/effect-types.ts';
import type { Ability, Advisor, Item, Owner, OwnerList, Spell, Variant } from '../../core/plan.ts';
import { checkText } from '../../io/limits.ts';
import { readTick } from '../../io/tables/ticks.ts';
import { findStage } from '../../io/tables/words.ts';
import { formatOrdinal } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { changeEffect } from '../../state/edits/effects.ts';
import { setCast, setWorn } from '../../state/edits/loadout.ts';
import { changeOwner } from '../../state/edits/owners.ts';
import { current } from '../app-state.ts';
import type { CellView } from '../grid/types.ts';
import {
  type EditableColumn,
  described,
  inTableOrder,
  noteColumn,
  tickView,
  typedIn,
  typedOption,
} from './columns.ts';
import { effectColumns, locked, nameColumn } from './effect-columns.ts';
import { addressOf, effectOf, type EffectRow } from './effect-rows.ts';
import { stageOptions } from './options.ts';

export interface OwnerContext {
  owners: readonly Owner[];
  variant: Variant | null;
  isWide: boolean;
}

type OwnId =
  | 'cast'
  | 'worn'
  | 'active'
  | 'stage'
  | 'owned'
  | 'cost'
  | 'maxPerFight'
  | 'anointing'
  | 'slot'
  | 'level'
  | 'maxLevel';
type Own<O> = Omit<EditableColumn<O>, 'id' | 'label' | 'kind' | 'activate'>;
type Columns = EditableColumn<EffectRow>[];

/** A column of the thing itself, which stands on its first row only. */
function own<O extends Owner>(
  list: OwnerList,
  id: OwnId,
  { view, edit, suggestions, ...column }: Own<O>,
): EditableColumn<EffectRow> {
  return {
    ...column,
    ...described(list, id),
    hint: t(`column.${id}.hint`),
    view: ({ owner, index }) => (index === 0 ? view(owner as O) : locked(t('locked.further'))),
    edit: ({ owner }, text, input) => edit?.(owner as O, text, input) ?? null,
    suggestions: suggestions && (() => suggestions(null)),
  };
}

/** A cleared cell holds nothing, which is 0. Only the casts per fight return to their usual 1. */
const SPELL_FIGURES = {
  cost: { cleared: 0, width: 48 },
  maxPerFight: { cleared: SPELL_DEFAULTS.maxPerFight, width: 84 },
  anointing: { cleared: 0, width: 92 },
};

function spellFigure(id: keyof typeof SPELL_FIGURES): EditableColumn<EffectRow> {
  const { cleared, width } = SPELL_FIGURES[id];
  return own<Spell>('spells', id, {
    width,
    view: (spell) => ({ value: spell[id], isUsual: id !== 'cost' && spell[id] === cleared }),
    edit: (spell, text, input) =>
      changeOwner('spells', spell.id, { [id]: typedIn(id, text, input) ?? cleared }),
  });
}

function spellColumns({ owners, variant, isWide }: OwnerContext): Columns {
  const spells = owners as readonly Spell[];
  const castView = ({ id }: Spell): CellView => {
    const places =
      variant?.spells.flatMap((each, place) => (each === id ? [formatOrdinal(place + 1)] : [])) ?? [];
    return variant ? { ...tickView(places.length > 0), text: places.join(' ') } : locked(t('locked.noQuest'));
  };
  return [
    own<Spell>('spells', 'cast', {
      alignsLeft: true,
      width: 60,
      view: castView,
      edit: ({ id }, text) => setCast(variant!, id, readTick(text)),
    }),
    own<Spell>('spells', 'stage', {
      width: 70,
      view: ({ stage, effects }) =>
        ruleOf(effects[0]!).side === 'hero'
          ? { value: t(`stage.${stage}`), tone: stage === 'other' ? 'muted' : undefined }
          : locked(t('locked.stage')),
      suggestions: stageOptions,
      edit: ({ id }, text) =>
        changeOwner('spells', id, {
          stage: text ? (findStage(text) ?? typedOption(text, stageOptions(), true)) : SPELL_DEFAULTS.stage,
        }),
    }),
    own<Spell>('spells', 'owned', {
      width: 48,
      view: ({ count }) => ({ value: count }),
      edit: ({ id }, text, input) => changeOwner('spells', id, { count: typedIn('owned', text, input) ?? 0 }),
    }),
    spellFigure('cost'),
    ...(isWide || spells.some(({ maxPerFight }) => maxPerFight !== 1) ? [spellFigure('maxPerFight')] : []),
    ...(isWide || spells.some(({ anointing }) => anointing !== 0) ? [spellFigure('anointing')] : []),
  ];
}

function itemColumns({ variant }: OwnerContext): Columns {
  const worn = own<Item>('items', 'worn', {
    width: 58,
    view: ({ id }) => (variant ? tickView(variant.items.includes(id)) : locked(t('locked.noQuest'))),
    edit: ({ id }, text) => setWorn(variant!, id, readTick(text)),
  });
  const slot = own<Item>('items', 'slot', {
    width: 90,
    grow: 1,
    view: (item) => ({ value: item.slot ?? '' }),
    suggestions: () =>
      [...new Set(current().plan.items.flatMap((item) => item.slot ?? []))].map((text) => ({ text })),
    edit: ({ id }, text) => changeOwner('items', id, { slot: checkText(text) || undefined }),
  });
  return [worn, slot];
}

function abilityColumns(): Columns {
  const level = own<Ability>('abilities', 'level', {
    width: 58,
    view: ({ level: value, maxLevel }) =>
      value > (maxLevel ?? Infinity) ? { value, tone: 'warning', hint: t('warning.level') } : { value },
    edit: ({ id }, text, input) =>
      changeOwner('abilities', id, { level: typedIn('level', text, input) ?? 0 }),
  });
  const top = own<Ability>('abilities', 'maxLevel', {
    width: 76,
    view: ({ maxLevel }) => ({ value: maxLevel ?? '' }),
    edit: ({ id }, text, input) =>
      changeOwner('abilities', id, { maxLevel: typedIn('maxLevel', text, input) ?? undefined }),
  });
  return [level, top];
}

function advisorColumns(): Columns {
  return [
    own<Advisor>('advisors', 'active', {
      width: 58,
      view: ({ active }) => tickView(active),
      edit: ({ id }, text) => changeOwner('advisors', id, { active: readTick(text) }),
    }),
  ];
}

export function ownerColumns(list: OwnerList, context: OwnerContext): EditableColumn<EffectRow>[] {
  const { owners, isWide } = context;
  const particular = {
    spells: spellColumns,
    items: itemColumns,
    abilities: abilityColumns,
    advisors: advisorColumns,
  }[list](context);
  const hasEffectNotes = owners.some(
    ({ effects }) => effects.some(({ note }) => note) || (isWide && effects.length > 1),
  );
  return inTableOrder(list, [
    nameColumn(list),
    ...effectColumns(list),
    ...particular,
    ...(isWide || owners.some(({ note }) => note)
      ? [
          noteColumn<EffectRow>(
            list,
            ({ owner, index }) => (index === 0 ? owner : null),
            ({ owner }, fields) => changeOwner(list, owner.id, fields),
          ),
        ]
      : []),
    ...(hasEffectNotes
      ? [
          {
            ...noteColumn(list, effectOf, (row, fields) => changeEffect(addressOf(row), fields)),
            ...described(list, 'effectNote'),
          },
        ]
      : []),
  ]);
}
