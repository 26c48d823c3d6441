import { type Entry, KNOWN_ABILITIES, KNOWN_ITEMS, KNOWN_SPELLS } from '../../catalog/entries.ts';
import { isRemoval, type Owner, type OwnerList, type Stat, STATS } from '../../core/plan.ts';
import { checkText, RANGES } from '../../io/limits.ts';
import { formatChange, formatPercent, formatSigned } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { setTarget, withType } from '../../state/edits/owners.ts';
import { reconcile } from '../../state/repair.ts';
import { copyOf } from '../../state/edits/rows.ts';
import { notify } from '../common/notices.tsx';
import { typedFigure } from '../common/figures.ts';
import { effectText, targetText } from '../common/names.ts';
import type { CellView } from '../grid/types.ts';
import { type Column, typedOption } from './columns.ts';
import { effectOf, type EffectRow } from './effect-rows.ts';
import { entryOptions, knownByName, targetOptions, typedTarget, typeOptions } from './options.ts';

export const LOCKED: CellView = { value: '', isLocked: true };
const BLANK: CellView = { value: '', tone: 'blank' };
const CATALOGUE: Record<OwnerList, readonly Entry<Owner>[]> = {
  spells: KNOWN_SPELLS,
  items: KNOWN_ITEMS,
  abilities: KNOWN_ABILITIES,
  advisors: [],
};

export function nameColumn(list: OwnerList): Column<EffectRow> {
  const options = (): ReturnType<typeof entryOptions<Owner>> =>
    entryOptions(CATALOGUE[list], ({ effects = [] }) => effects.map(effectText).join('; '));
  return {
    id: 'name',
    label: t(`one.${list}`),
    kind: 'text',
    width: 116,
    grow: 3,
    view: ({ owner, index }) =>
      index === 0 ? { value: owner.name } : { ...LOCKED, text: t('effect.further'), tone: 'muted' },
    suggestions: options,
    write({ owner }, text, { plan, isPicked }) {
      const isFresh =
        owner.name === '' &&
        owner.effects.every(
          (effect) => !isRemoval(effect) && effect.attack === null && effect.defence === null,
        );
      const known = isPicked || isFresh ? knownByName(options(), text) : undefined;
      const isSame = known?.name === owner.name;
      owner.name = checkText(known?.name ?? text);
      if (!known || isSame) return;
      const { effects = [], ...fields } = copyOf(known.fields);
      Object.assign(
        owner,
        list === 'spells' && { stage: 'other' },
        fields,
        'slot' in fields && { slot: t('slot.hand') },
      );
      owner.effects.splice(0, effects.length, ...effects);
      if (!isFresh) reconcile(plan);
    },
  };
}

function statColumn(stat: Stat, list: OwnerList): Column<EffectRow> {
  return {
    id: stat,
    label: t(`column.${stat}`),
    hint: list === 'abilities' ? t('column.perLevel') : undefined,
    kind: 'number',
    isSigned: true,
    width: 60,
    view(row) {
      const effect = effectOf(row);
      if (isRemoval(effect)) return LOCKED;
      const value = effect[stat];
      if (value === null) return BLANK;
      const text = effect.type === 'hero-points' ? formatSigned(value, 10) : formatChange(value / 100, 10);
      return effect.type === 'quest-percent' && value > 0
        ? { value, text, tone: 'bad', hint: t('warning.strengthens') }
        : { value, text };
    },
    write: (row, text) =>
      Object.assign(effectOf(row), {
        [stat]: typedFigure(text, effectOf(row).type === 'hero-points' ? RANGES.points : RANGES.change),
      }),
  };
}

export function effectColumns(list: OwnerList): Column<EffectRow>[] {
  return [
    {
      id: 'type',
      label: t('column.type'),
      kind: 'one',
      width: 118,
      view: (row) => ({ value: t(`type.${effectOf(row).type}`), hint: t(`type.${effectOf(row).type}.hint`) }),
      suggestions: () => typeOptions(list),
      write(row, text) {
        if (text === '') return;
        const [effect, type] = [copyOf(effectOf(row)), typedOption(text, typeOptions(list))];
        if (type === 'hero-points' && effect.against)
          notify(t('warning.targetDropped', { target: targetText(effect.against) }));
        row.owner.effects[row.index] = withType(effect, type);
      },
    },
    ...STATS.map((stat) => statColumn(stat, list)),
    {
      id: 'percent',
      label: t('column.percent'),
      hint: t('column.percent.hint'),
      kind: 'number',
      width: 66,
      view(row) {
        const effect = effectOf(row);
        if (!isRemoval(effect)) return LOCKED;
        return effect.percent === null
          ? BLANK
          : { value: effect.percent, text: formatPercent(effect.percent / 100, 10) };
      },
      write: (row, text) => Object.assign(effectOf(row), { percent: typedFigure(text, RANGES.percent) }),
    },
    {
      id: 'against',
      label: t('column.against'),
      hint: t('column.against.hint'),
      kind: 'several',
      width: 80,
      grow: 2,
      view(row) {
        const { type, against } = effectOf(row);
        return type === 'hero-points'
          ? LOCKED
          : { value: targetText(against), tone: against ? undefined : 'muted' };
      },
      suggestions: () => targetOptions(list),
      write: (row, text) => setTarget(effectOf(row), typedTarget(text, list)),
    },
  ];
}
