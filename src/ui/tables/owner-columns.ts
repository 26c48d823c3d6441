import { SPELL_DEFAULTS } from '../../catalog/sample.ts';
import { ruleOf } from '../../core/effect-types.ts';
import type { Ability, Advisor, Item, Owner, OwnerList, Spell, Variant } from '../../core/plan.ts';
import { checkText, RANGES } from '../../io/limits.ts';
import { formatOrdinal } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { changeEffect } from '../../state/edits/effects.ts';
import { setCast, setWorn } from '../../state/edits/loadout.ts';
import { changeOwner } from '../../state/edits/owners.ts';
import { current } from '../app-state.ts';
import { typedFigure } from '../common/figures.ts';
import type { CellView } from '../grid/types.ts';
import { type Column, noteColumn, tickView, typedOption, typedTick } from './columns.ts';
import { effectColumns, locked, nameColumn } from './effect-columns.ts';
import { addressOf, effectOf, type EffectRow } from './effect-rows.ts';
import { stageOptions } from './options.ts';

export interface OwnerContext {
  owners: readonly Owner[];
  variant: Variant | null;
  isWide: boolean;
}

/** The columns before and after those of the effect. */
type Around = [leading: Column<EffectRow>[], trailing: Column<EffectRow>[]];

type Own<O> = Omit<Column<O>, 'label' | 'id' | 'activate'> & {
  id:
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
};

/** A column of the thing itself, which stands on its first row only. */
function own<O extends Owner>({ view, edit, suggestions, ...column }: Own<O>): Column<EffectRow> {
  return {
    ...column,
    label: t(`column.${column.id}`),
    hint: t(`column.${column.id}.hint`),
    view: ({ owner, index }) => (index === 0 ? view(owner as O) : locked(t('locked.further'))),
    edit: ({ owner }, text, input) => edit?.(owner as O, text, input) ?? null,
    suggestions: suggestions && (() => suggestions(null)),
  };
}

/** A cleared cell holds nothing, which is 0. Only the casts per fight return to their usual 1. */
const SPELL_FIGURES = {
  cost: { range: RANGES.amount, cleared: 0, width: 48 },
  maxPerFight: { range: RANGES.count, cleared: SPELL_DEFAULTS.maxPerFight, width: 84 },
  anointing: { range: RANGES.share, cleared: 0, width: 92 },
};

function spellFigure(id: keyof typeof SPELL_FIGURES): Column<EffectRow> {
  const { range, cleared, width } = SPELL_FIGURES[id];
  return own<Spell>({
    id,
    kind: 'number',
    isWhole: 'whole' in range,
    width,
    view: (spell) => ({ value: spell[id], isUsual: id !== 'cost' && spell[id] === cleared }),
    edit: (spell, text, { notation }) =>
      changeOwner('spells', spell.id, { [id]: typedFigure(text, range, notation) ?? cleared }),
  });
}

function spellColumns({ owners, variant, isWide }: OwnerContext): Around {
  const spells = owners as readonly Spell[];
  const castView = ({ id }: Spell): CellView => {
    const places =
      variant?.spells.flatMap((each, place) => (each === id ? [formatOrdinal(place + 1)] : [])) ?? [];
    return variant ? { ...tickView(places.length > 0), text: places.join(' ') } : locked(t('locked.noQuest'));
  };
  return [
    [
      own<Spell>({
        id: 'cast',
        kind: 'check',
        alignsLeft: true,
        width: 60,
        view: castView,
        edit: ({ id }, text) => setCast(variant!, id, typedTick(text)),
      }),
    ],
    [
      own<Spell>({
        id: 'stage',
        kind: 'one',
        width: 70,
        view: ({ stage, effects }) =>
          ruleOf(effects[0]!).side === 'hero'
            ? { value: t(`stage.${stage}`), tone: stage === 'other' ? 'muted' : undefined }
            : locked(t('locked.stage')),
        suggestions: stageOptions,
        edit: ({ id }, text) =>
          changeOwner('spells', id, {
            stage: text ? typedOption(text, stageOptions(), true) : SPELL_DEFAULTS.stage,
          }),
      }),
      own<Spell>({
        id: 'owned',
        kind: 'number',
        isWhole: true,
        width: 48,
        view: ({ count }) => ({ value: count }),
        edit: ({ id }, text, { notation }) =>
          changeOwner('spells', id, { count: typedFigure(text, RANGES.count, notation) ?? 0 }),
      }),
      spellFigure('cost'),
      ...(isWide || spells.some(({ maxPerFight }) => maxPerFight !== 1) ? [spellFigure('maxPerFight')] : []),
      ...(isWide || spells.some(({ anointing }) => anointing !== 0) ? [spellFigure('anointing')] : []),
    ],
  ];
}

function itemColumns({ variant }: OwnerContext): Around {
  const worn = own<Item>({
    id: 'worn',
    kind: 'check',
    width: 58,
    view: ({ id }) => (variant ? tickView(variant.items.includes(id)) : locked(t('locked.noQuest'))),
    edit: ({ id }, text) => setWorn(variant!, id, typedTick(text)),
  });
  const slot = own<Item>({
    id: 'slot',
    kind: 'text',
    width: 90,
    grow: 1,
    view: (item) => ({ value: item.slot ?? '' }),
    suggestions: () =>
      [...new Set(current().plan.items.flatMap((item) => item.slot ?? []))].map((text) => ({ text })),
    edit: ({ id }, text) => changeOwner('items', id, { slot: checkText(text) || undefined }),
  });
  return [[worn], [slot]];
}

function abilityColumns(): Around {
  const level = own<Ability>({
    id: 'level',
    kind: 'number',
    isWhole: true,
    width: 58,
    view: ({ level: value, maxLevel }) =>
      value > (maxLevel ?? Infinity) ? { value, tone: 'warning', hint: t('warning.level') } : { value },
    edit: ({ id }, text, { notation }) =>
      changeOwner('abilities', id, { level: typedFigure(text, RANGES.count, notation) ?? 0 }),
  });
  const top = own<Ability>({
    id: 'maxLevel',
    kind: 'number',
    isWhole: true,
    width: 76,
    view: ({ maxLevel }) => ({ value: maxLevel ?? '' }),
    edit: ({ id }, text, { notation }) =>
      changeOwner('abilities', id, { maxLevel: typedFigure(text, RANGES.count, notation) ?? undefined }),
  });
  return [[level], [top]];
}

function advisorColumns(): Around {
  return [
    [
      own<Advisor>({
        id: 'active',
        kind: 'check',
        width: 58,
        view: ({ active }) => tickView(active),
        edit: ({ id }, text) => changeOwner('advisors', id, { active: typedTick(text) }),
      }),
    ],
    [],
  ];
}

export function ownerColumns(list: OwnerList, context: OwnerContext): Column<EffectRow>[] {
  const { owners, isWide } = context;
  const [leading, trailing] = {
    spells: spellColumns,
    items: itemColumns,
    abilities: abilityColumns,
    advisors: advisorColumns,
  }[list](context);
  const hasEffectNotes = owners.some(
    ({ effects }) => effects.some(({ note }) => note) || (isWide && effects.length > 1),
  );
  return [
    nameColumn(list),
    ...leading,
    ...effectColumns(list),
    ...trailing,
    ...(isWide || owners.some(({ note }) => note)
      ? [
          noteColumn<EffectRow>(
            ({ owner, index }) => (index === 0 ? owner : null),
            ({ owner }, fields) => changeOwner(list, owner.id, fields),
          ),
        ]
      : []),
    ...(hasEffectNotes
      ? [
          {
            ...noteColumn(effectOf, (row, fields) => changeEffect(addressOf(row), fields)),
            id: 'effect-note',
            label: t('column.effectNote'),
          },
        ]
      : []),
  ];
}
