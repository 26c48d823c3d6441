import { SPELL_DEFAULTS } from '../../catalog/sample.ts';
import { ruleOf } from '../../core/effect-types.ts';
import {
  type Ability,
  type Advisor,
  type Figure,
  findRow,
  isOwned,
  type Item,
  type Owner,
  type OwnerList,
  type Spell,
} from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { fail } from '../../io/problem.ts';
import { columnOf, TABLES, type ValueOf } from '../../io/tables/columns.ts';
import { EFFECT_NOTE } from '../../io/tables/columns/effects.ts';
import { OWNER_COLUMNS } from '../../io/tables/columns/owners.ts';
import { BLANK } from '../../io/tables/texts.ts';
import { changeEffect } from '../../state/edits/effects.ts';
import { setWorn } from '../../state/edits/loadout.ts';
import { changeOwner } from '../../state/edits/owners.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { current } from '../app-state.ts';
import type { Suggestion } from '../grid/types.ts';
import { castColumn } from './cast-column.ts';
import { type Binding, bound, type EditableColumn } from './columns.ts';
import { effectColumns, locked, ownerNameColumn } from './effect-columns.ts';
import { addressOf, effectOf, type EffectRow } from './effect-rows.ts';

interface OwnerContext {
  owners: readonly Owner[];
  variant: ShownVariant | null;
  isWide: boolean;
}

type Columns = EditableColumn<EffectRow>[];
type OwnId = Exclude<keyof typeof OWNER_COLUMNS, 'cast'>;
type OwnBinding<O, Value> = Omit<Binding<O, Value>, 'activate' | 'suggestions'> & {
  suggestions?: () => Suggestion[];
};

/** A column of the thing itself, which stands on its first row only. */
function ofOwner<O extends Owner, Id extends OwnId | 'note'>(
  id: Id,
  { get, set, look, ...looks }: OwnBinding<O, ValueOf<Id>>,
): EditableColumn<EffectRow> {
  return bound<EffectRow, ValueOf<Id>>(id, columnOf(id), {
    ...(id !== 'note' && { hint: t(`column.${id as OwnId}.hint`) }),
    ...looks,
    get: ({ owner }) => get(owner as O),
    set: ({ owner }, value, input) => set(owner as O, value, input),
    look: (value, { owner, index }) =>
      index === 0 ? look?.(value, owner as O) : locked(t('locked.further')),
  });
}

/** A figure that cannot be blank. A cleared cell gives `cleared`, and a question mark is refused. */
function needed(figure: Figure, cleared: number, text: string | undefined): number {
  return figure ?? (text?.includes(BLANK) ? fail('needs-number') : cleared);
}

/** A cleared cell holds nothing, which is 0. Only the casts per fight return to their usual 1. */
const SPELL_FIGURES = {
  owned: { field: 'count', cleared: 0, width: 44 },
  keep: { field: 'keep', cleared: 0, width: 48 },
  cost: { field: 'cost', cleared: 0, width: 48 },
  maxPerFight: { field: 'maxPerFight', cleared: SPELL_DEFAULTS.maxPerFight, width: 84 },
  anointing: { field: 'anointing', cleared: 0, width: 92 },
} as const;

function spellFigure(id: keyof typeof SPELL_FIGURES): EditableColumn<EffectRow> {
  const { field, cleared, width } = SPELL_FIGURES[id];
  return ofOwner<Spell, typeof id>(id, {
    width,
    isStepped: id === 'owned',
    get: (spell) => (id === 'cost' && spell.unpriced ? null : (spell[field] ?? 0)),
    set(spell, typed, { cells }) {
      // A new row that is pasted with no cost is still asked about.
      if (id === 'cost' && typed === null && spell.unpriced) return null;
      const figure = needed(typed, cleared, cells.get(id));
      return changeOwner(
        'spells',
        spell.id,
        id === 'keep'
          ? { keep: figure || undefined }
          : { [field]: figure, ...(id === 'cost' && { unpriced: undefined }) },
      );
    },
    look: (figure) =>
      figure === null
        ? { tone: 'blank', hint: t('cost.blank') }
        : { isUsual: id !== 'owned' && id !== 'cost' && figure === cleared },
  });
}

function spellColumns({ owners, variant, isWide }: OwnerContext): Columns {
  const spells = owners as readonly Spell[];
  return [
    castColumn(variant),
    ofOwner<Spell, 'stage'>('stage', {
      width: 66,
      get: ({ stage }) => stage,
      set: ({ id }, stage) => changeOwner('spells', id, { stage }),
      look: (stage, { effects }) =>
        effects.some((effect) => ruleOf(effect).side === 'hero')
          ? { tone: stage === 'other' ? 'muted' : undefined }
          : locked(t('locked.stage')),
    }),
    spellFigure('owned'),
    spellFigure('keep'),
    spellFigure('cost'),
    ...(isWide || spells.some(({ maxPerFight }) => maxPerFight !== 1) ? [spellFigure('maxPerFight')] : []),
    ...(isWide || spells.some(({ anointing }) => anointing !== 0) ? [spellFigure('anointing')] : []),
  ];
}

function itemColumns({ variant }: OwnerContext): Columns {
  return [
    ofOwner<Item, 'worn'>('worn', {
      isHarmless: true,
      get: ({ id }) => variant?.items.includes(id) ?? false,
      set: ({ id }, isWorn) => variant && setWorn(variant, id, isWorn),
      look: () => (variant ? undefined : locked(t('locked.noQuest'))),
    }),
    ofOwner<Item, 'slot'>('slot', {
      width: 90,
      grow: 1,
      suggestions: () =>
        [...new Set(current().plan.items.flatMap((item) => item.slot ?? []))].map((text) => ({ text })),
      get: ({ slot }) => slot,
      set: ({ id }, slot) => changeOwner('items', id, { slot }),
    }),
    ofOwner<Item, 'notOwned'>('notOwned', {
      width: 76,
      get: (item) => !isOwned(item),
      set: ({ id }, isLacked) => changeOwner('items', id, { owned: isLacked ? false : undefined }),
      look: (isLacked) => ({ isUsual: !isLacked }),
    }),
  ];
}

function abilityColumns(): Columns {
  return [
    ofOwner<Ability, 'level'>('level', {
      width: 58,
      get: ({ level }) => level,
      set: ({ id }, level, { cells }) =>
        changeOwner('abilities', id, { level: needed(level, 0, cells.get('level')) }),
      look: (_, { level, maxLevel = Infinity }) =>
        level > maxLevel ? { tone: 'warning', hint: t('warning.level') } : undefined,
    }),
    ofOwner<Ability, 'maxLevel'>('maxLevel', {
      width: 76,
      get: ({ maxLevel }) => maxLevel ?? null,
      set: ({ id }, maxLevel) => changeOwner('abilities', id, { maxLevel: maxLevel ?? undefined }),
    }),
  ];
}

function advisorColumns(): Columns {
  return [
    ofOwner<Advisor, 'active'>('active', {
      get: ({ active }) => active,
      set: ({ id }, active) => changeOwner('advisors', id, { active }),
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
    ({ effects }) => effects.some((effect) => effect.note) || (isWide && effects.length > 1),
  );
  const note = ofOwner<Owner, 'note'>('note', {
    isHarmless: true,
    get: (owner) => owner.note,
    set: ({ id }, text) => changeOwner(list, id, { note: text }),
  });
  const effectNote = bound<EffectRow, string | undefined>('effectNote', EFFECT_NOTE, {
    isHarmless: true,
    get: (row) => effectOf(row).note,
    set: (row, text) => changeEffect(addressOf(row), { note: text }),
  });
  const columns = [
    ownerNameColumn(list),
    ...effectColumns(list),
    ...particular,
    ...(isWide || owners.some((owner) => owner.note) ? [note] : []),
    ...(hasEffectNotes ? [effectNote] : []),
  ];
  return TABLES[list].columns.flatMap((id) => findRow(columns, id) ?? []);
}
