import { kindName, sizeId, sizeName } from '../../catalog/terms.ts';
import type { Evaluation } from '../../core/memo.ts';
import { findRow, type Group, type Spell } from '../../core/plan.ts';
import { firstTargeting, lacksTrait } from '../../core/warnings.ts';
import { checkText, RANGES } from '../../io/limits.ts';
import { readTick } from '../../io/tables/ticks.ts';
import { formatFigure } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import { changeGroup, clearMarks, replaceMonster, setMark } from '../../state/edits/groups.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { current } from '../app-state.ts';
import { typedFigure } from '../common/figures.ts';
import { nameOf } from '../common/names.ts';
import type { CellView } from '../grid/types.ts';
import { type Column, noteColumn, tickView, typedOption } from './columns.ts';
import { kindOptions, typedKinds } from './kinds.ts';
import { monsterFinder, monsterSuggestions } from './known-monsters.ts';
import { sizeOptions } from './options.ts';

export const TRAITS = ['kinds', 'sizes'] as const;

function figureColumn(
  quest: string,
  field: 'count' | 'attack' | 'defence',
  groups: readonly Group[],
): Column<Group> {
  const isKnown = groups.every((group) => group.count !== null && group[field] !== null);
  const total = groups.reduce(
    (sum, group) => sum + group.count! * (field === 'count' ? 1 : group[field]!),
    0,
  );
  return {
    id: field,
    label: t(`column.${field}`),
    hint: field === 'count' ? undefined : t('column.perMonster'),
    kind: 'number',
    isWhole: field === 'count',
    width: 62,
    footer: isKnown ? formatFigure(total) : '?',
    view: (group) => ({ value: group[field] ?? '', tone: group[field] === null ? 'blank' : undefined }),
    edit: ({ id }, text, { notation }) =>
      changeGroup(
        { quest, id },
        { [field]: typedFigure(text, field === 'count' ? RANGES.count : RANGES.amount, notation) },
      ),
  };
}

function markColumn(quest: string, spell: Spell): Column<Group> {
  return {
    id: `mark:${spell.id}`,
    label: nameOf(spell),
    hint: t('column.mark.hint', { name: nameOf(spell) }),
    kind: 'check',
    width: 86,
    view: ({ marks }) => tickView(marks?.includes(spell.id) ?? false),
    edit: ({ id }, text) => setMark({ quest, id }, spell.id, readTick(text)),
  };
}

function nameColumn(quest: string): Column<Group> {
  const findKnown = monsterFinder();
  return {
    id: 'name',
    label: t('column.monster'),
    kind: 'text',
    width: 132,
    grow: 3,
    footer: t('total'),
    view: ({ name }) => ({ value: name }),
    suggestions: monsterSuggestions,
    edit({ id, name, attack, defence }, text, { isPicked, columnIds }) {
      const own = isPicked ? findRow(findRow(current().plan.quests, quest)?.groups ?? [], id) : undefined;
      const picked = isPicked ? monsterFinder(own)(text) : undefined;
      if (picked) return replaceMonster({ quest, id }, picked);
      // A known name that is typed whole fills in only a row that has no figures yet.
      const known = attack === null && defence === null ? findKnown(text) : undefined;
      const rename = changeGroup({ quest, id }, known ?? { name: checkText(text) });
      const isOther = name !== '' && name !== text && columnIds.has('attack') && columnIds.has('defence');
      const bringsTicks = [...columnIds].some((columnId) => columnId.startsWith('mark:'));
      return isOther && !bringsTicks ? inSteps([clearMarks({ quest, id }), rename]) : rename;
    },
  };
}

export function monsterColumns(
  quest: string,
  { fight, answer }: Evaluation,
  spells: readonly Spell[],
  isWide: boolean,
): Column<Group>[] {
  const fates = new Map(answer?.groups.map((fate) => [fate.id, fate]));
  // Killed and fled are what the count and the rest differ by, so they wait under More columns.
  const fateColumns = isWide ? (['killed', 'fled', 'left'] as const) : (['left'] as const);
  const hasNotes = isWide || fight.groups.some(({ note }) => note);
  const askers = { kinds: firstTargeting(fight, 'kinds'), sizes: firstTargeting(fight, 'sizes') };
  const traitView = (group: Group, trait: (typeof TRAITS)[number], value: string): CellView =>
    askers[trait] && lacksTrait(group, trait)
      ? {
          value,
          text: '–',
          tone: 'muted',
          hint: t(`warning.${trait}`, { count: 1, name: nameOf(askers[trait]) }),
        }
      : { value };

  return [
    nameColumn(quest),
    ...(['count', 'attack', 'defence'] as const).map((field) => figureColumn(quest, field, fight.groups)),
    {
      id: 'kinds',
      label: t('column.kinds'),
      kind: 'several',
      width: 96,
      grow: 2,
      view: (group) =>
        traitView(group, 'kinds', group.kinds?.map((kind) => kindName(kind, language())).join(', ') ?? ''),
      suggestions: kindOptions,
      edit: ({ id }, text, { isConfirmed }) =>
        changeGroup({ quest, id }, { kinds: typedKinds(text, isConfirmed) }),
    },
    {
      id: 'size',
      label: t('column.size'),
      kind: 'one',
      width: 84,
      view: (group) => traitView(group, 'sizes', group.size ? sizeName(group.size, language()) : ''),
      suggestions: () => [...sizeOptions(), { text: t('size.unknown') }],
      edit({ id, size }, text) {
        const options = [...sizeOptions(), { text: t('size.unknown'), value: undefined }];
        return changeGroup(
          { quest, id },
          { size: text ? (sizeId(text) ?? typedOption(text, options, Boolean(size))) : undefined },
        );
      },
    },
    ...spells.filter(({ effects }) => effects[0]?.against?.marked).map((spell) => markColumn(quest, spell)),
    ...(hasNotes
      ? [
          noteColumn<Group>(
            'groups',
            (group) => group,
            ({ id }, fields) => changeGroup({ quest, id }, fields),
          ),
        ]
      : []),
    ...fateColumns.map((fate): Column<Group> => ({
      id: fate,
      label: t(`fate.${fate}`),
      kind: 'computed',
      width: 58,
      footer: answer ? formatFigure(answer.groups.reduce((sum, group) => sum + group[fate], 0)) : '',
      view: ({ id, count }) => ({
        value: fates.get(id)?.[fate] ?? '',
        tone: fates.get(id)?.[fate] ? undefined : 'muted',
        isUsual: fate !== 'left' || fates.get(id)?.left === count,
      }),
    })),
  ];
}
