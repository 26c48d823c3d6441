import { SPELL_DEFAULTS } from '../../catalog/sample.ts';
import { ruleOf } from '../../core/effect-types.ts';
import { type Ability, findRow, type Item, type Owner, type OwnerList, type Spell } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { fail } from '../../io/problem.ts';
import { columnOf, TABLES, type ValueOf } from '../../io/tables/columns.ts';
import type { FieldColumn } from '../../io/tables/columns/column.ts';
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
type OwnBinding<O, Value> = Partial<Omit<Binding<O, Value>, 'activate' | 'suggestions'>> & {
  suggestions?: () => Suggestion[];
};

/** A column of the thing itself, which stands on its first row only. Without a `get` and a `set`, it has the column's own. */
function ofOwner<O extends Owner, Id extends OwnId | 'note'>(
  id: Id,
  { get, set, look, ...looks }: OwnBinding<O, ValueOf<Id>>,
): EditableColumn<EffectRow> {
  const column = columnOf(id) as FieldColumn<Owner, ValueOf<Id>>;
  return bound<EffectRow, ValueOf<Id>>(id, column, {
    ...(id !== 'note' && { hint: t(`column.${id as OwnId}.hint`) }),
    ...looks,
    get: ({ owner }) => (get ?? column.get)(owner as O),
    set({ list, owner }, value, input) {
      if (value === null && id !== 'maxLevel' && input.cells.get(id)?.includes(BLANK)) fail('needs-number');
      return set ? set(owner as O, value, input) : changeOwner(list, owner.id, column.set(value));
    },
    look: (value, { owner, index }) =>
      index === 0 ? look?.(value, owner as O) : locked(t('locked.further')),
  });
}

function rareFigure(id: 'keep' | 'maxPerFight' | 'anointing', width: number): EditableColumn<EffectRow> {
  const usual = id === 'maxPerFight' ? SPELL_DEFAULTS.maxPerFight : 0;
  return ofOwner(id, { width, look: (figure) => ({ isUsual: figure === usual }) });
}

function spellColumns({ owners, variant, isWide }: OwnerContext): Columns {
  const spells = owners as readonly Spell[];
  return [
    castColumn(variant),
    ofOwner<Spell, 'stage'>('stage', {
      width: 66,
      look: (stage, { effects }) =>
        effects.some((effect) => ruleOf(effect).side === 'hero')
          ? { tone: stage === 'other' ? 'muted' : undefined }
          : locked(t('locked.stage')),
    }),
    ofOwner('owned', { width: 44, isStepped: true }),
    ...(isWide || spells.some(({ keep }) => keep) ? [rareFigure('keep', 48)] : []),
    ofOwner<Spell, 'cost'>('cost', {
      width: 48,
      // A cleared cost is 0, but a new row that is pasted with no cost is still asked about.
      set: ({ id, unpriced }, cost) =>
        changeOwner('spells', id, OWNER_COLUMNS.cost.set(unpriced ? cost : (cost ?? 0))),
      look: (cost) => (cost === null ? { tone: 'blank', hint: t('cost.blank') } : undefined),
    }),
    ...(isWide || spells.some(({ maxPerFight }) => maxPerFight !== 1) ? [rareFigure('maxPerFight', 84)] : []),
    ...(isWide || spells.some(({ anointing }) => anointing !== 0) ? [rareFigure('anointing', 92)] : []),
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
      width: 66,
      grow: 1,
      suggestions: () =>
        [...new Set(current().plan.items.flatMap((item) => item.slot ?? []))].map((text) => ({ text })),
    }),
    ofOwner<Item, 'notOwned'>('notOwned', {
      width: 64,
      look: (isLacked) => ({ isUsual: !isLacked }),
    }),
  ];
}

function abilityColumns(): Columns {
  return [
    ofOwner<Ability, 'level'>('level', {
      width: 58,
      look: (_, { level, maxLevel = Infinity }) =>
        level > maxLevel ? { tone: 'warning', hint: t('warning.level') } : undefined,
    }),
    ofOwner('maxLevel', { width: 76 }),
  ];
}

export function ownerColumns(list: OwnerList, context: OwnerContext): EditableColumn<EffectRow>[] {
  const { owners, isWide } = context;
  const particular = {
    spells: spellColumns,
    items: itemColumns,
    abilities: abilityColumns,
    advisors: () => [ofOwner('active', {})],
  }[list](context);
  const hasEffectNotes = owners.some(
    ({ effects }) => effects.some((effect) => effect.note) || (isWide && effects.length > 1),
  );
  const note = ofOwner('note', { isHarmless: true });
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
