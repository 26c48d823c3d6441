import { SPELL_DEFAULTS } from '../../catalog/sample.ts';
import { ruleOf } from '../../core/effect-types.ts';
import {
  type Ability,
  type Advisor,
  type Item,
  type Owner,
  type OwnerList,
  type Plan,
  type Spell,
  timesIn,
  type Variant,
} from '../../core/plan.ts';
import { checkText, type Range, RANGES } from '../../io/limits.ts';
import { formatOrdinal } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { reconcile } from '../../state/repair.ts';
import { setOptional } from '../../state/edits/rows.ts';
import { addCast, removeCasts, setWorn, variantIn } from '../../state/edits/variants.ts';
import { current } from '../app-state.ts';
import { typedFigure } from '../common/figures.ts';
import { notify } from '../common/notices.tsx';
import type { CellView } from '../grid/types.ts';
import { type Column, noteColumn, tickView, typedOption, typedTick, type Writing } from './columns.ts';
import { effectColumns, LOCKED, nameColumn } from './effect-columns.ts';
import { effectOf, type EffectRow } from './effect-rows.ts';
import { stageOptions } from './options.ts';

export interface OwnerContext {
  owners: readonly Owner[];
  variant: Variant | null;
  /** Every cast of the variants chosen for quests. */
  reserved: readonly string[];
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
function own<O extends Owner>({ view, write, suggestions, ...column }: Own<O>): Column<EffectRow> {
  return {
    ...column,
    label: t(`column.${column.id}`),
    hint: t(`column.${column.id}.hint`),
    view: ({ owner, index }) => (index === 0 ? view(owner as O) : LOCKED),
    write: ({ owner }, text, writing) => write?.(owner as O, text, writing),
    suggestions: suggestions && (() => suggestions(null)),
  };
}

function keepVariantsValid(plan: Plan): void {
  if (reconcile(plan)) notify(t('warning.trimmed'));
}

function spellColumns({ owners, variant, reserved, isWide }: OwnerContext): Around {
  const spells = owners as readonly Spell[];
  const figure = (id: 'cost' | 'maxPerFight' | 'anointing', range: Range, width: number): Column<EffectRow> =>
    own<Spell>({
      id,
      kind: 'number',
      width,
      view: (spell) => ({ value: spell[id] }),
      write(spell, text, { plan }) {
        spell[id] = typedFigure(text, range) ?? SPELL_DEFAULTS[id];
        if (id === 'maxPerFight') keepVariantsValid(plan);
      },
    });
  const castView = ({ id }: Spell): CellView => {
    const places =
      variant?.spells.flatMap((each, place) => (each === id ? [formatOrdinal(place + 1)] : [])) ?? [];
    return variant ? { ...tickView(places.length > 0), text: places.join(' ') } : LOCKED;
  };
  const writeCast = ({ id }: Spell, text: string, { plan }: Writing): void => {
    const isCast = typedTick(text);
    const draft = variantIn(plan, variant!);
    if (!isCast) removeCasts(draft, (each) => each === id);
    else if (!draft.spells.includes(id)) addCast(plan, draft, id);
  };
  const ownedView = ({ id, count }: Spell): CellView => {
    const needs = Math.max(timesIn(reserved, id), timesIn(variant?.spells ?? [], id));
    return needs > count
      ? { value: count, tone: 'warning', hint: t('shortage', { needs, own: count }) }
      : { value: count };
  };
  return [
    [
      own<Spell>({
        id: 'cast',
        kind: 'check',
        alignsLeft: true,
        width: 66,
        view: castView,
        write: writeCast,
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
            : LOCKED,
        suggestions: stageOptions,
        write: (spell, text) =>
          void (spell.stage = text === '' ? 'other' : typedOption(text, stageOptions())),
      }),
      own<Spell>({
        id: 'owned',
        kind: 'number',
        width: 48,
        view: ownedView,
        write: (spell, text) => void (spell.count = typedFigure(text, RANGES.count) ?? 1),
      }),
      figure('cost', RANGES.amount, 48),
      ...(isWide || spells.some(({ maxPerFight }) => maxPerFight !== 1)
        ? [figure('maxPerFight', RANGES.count, 70)]
        : []),
      ...(isWide || spells.some(({ anointing }) => anointing !== 0)
        ? [figure('anointing', RANGES.share, 92)]
        : []),
    ],
  ];
}

function itemColumns({ variant }: OwnerContext): Around {
  const worn = own<Item>({
    id: 'worn',
    kind: 'check',
    width: 58,
    view: ({ id }) => (variant ? tickView(variant.items.includes(id)) : LOCKED),
    write(item, text, { plan }) {
      const isWorn = typedTick(text);
      setWorn(plan, variantIn(plan, variant!), item.id, isWorn);
    },
  });
  const slot = own<Item>({
    id: 'slot',
    kind: 'text',
    width: 90,
    grow: 1,
    view: (item) => ({ value: item.slot ?? '' }),
    suggestions: () =>
      [...new Set(current().plan.items.flatMap((item) => item.slot ?? []))].map((text) => ({ text })),
    write(item, text, { plan }) {
      setOptional(item, 'slot', checkText(text));
      keepVariantsValid(plan);
    },
  });
  return [[worn], [slot]];
}

function abilityColumns(): Around {
  const level = own<Ability>({
    id: 'level',
    kind: 'number',
    width: 58,
    view: ({ level: value, maxLevel }) =>
      value > (maxLevel ?? Infinity) ? { value, tone: 'warning', hint: t('warning.level') } : { value },
    write: (ability, text) => void (ability.level = typedFigure(text, RANGES.count) ?? 1),
  });
  const top = own<Ability>({
    id: 'maxLevel',
    kind: 'number',
    width: 76,
    view: ({ maxLevel }) => ({ value: maxLevel ?? '' }),
    write: (ability, text) => setOptional(ability, 'maxLevel', typedFigure(text, RANGES.count) ?? undefined),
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
        write: (advisor, text) => void (advisor.active = typedTick(text)),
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
      ? [noteColumn<EffectRow>(({ owner, index }) => (index === 0 ? owner : null))]
      : []),
    ...(hasEffectNotes ? [noteColumn(effectOf, 'effect-note', t('column.effectNote'))] : []),
  ];
}
