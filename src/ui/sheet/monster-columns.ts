import { distinctKinds, kindName, sizeId, sizeName } from '../../catalog/terms.ts';
import type { Evaluation } from '../../core/memo.ts';
import type { Group, Spell } from '../../core/plan.ts';
import { firstTargeting, lacksTrait } from '../../core/warnings.ts';
import { checkText, RANGES } from '../../io/limits.ts';
import { formatFigure } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import { copyOf, setOptional } from '../../state/edits/rows.ts';
import { typedFigure } from '../common/figures.ts';
import { nameOf } from '../common/names.ts';
import { splitValues } from '../grid/suggestions.ts';
import type { CellView } from '../grid/types.ts';
import { type Column, noteColumn, tickView, typedOption, typedTick } from './columns.ts';
import { kindOptions, knownByName, monsterOptions, sizeOptions } from './options.ts';

export const TRAITS = ['kinds', 'sizes'] as const;

function figureColumn(field: 'count' | 'attack' | 'defence', groups: readonly Group[]): Column<Group> {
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
    width: 62,
    footer: isKnown ? formatFigure(total) : '?',
    view: (group) => ({ value: group[field] ?? '', tone: group[field] === null ? 'blank' : undefined }),
    write: (group, text) =>
      void (group[field] = typedFigure(text, field === 'count' ? RANGES.count : RANGES.amount)),
  };
}

function markColumn(spell: Spell): Column<Group> {
  return {
    id: `mark:${spell.id}`,
    label: nameOf(spell),
    hint: t('column.mark.hint', { name: nameOf(spell) }),
    kind: 'check',
    width: 86,
    view: ({ marks }) => tickView(marks?.includes(spell.id) ?? false),
    write(group, text) {
      if (typedTick(text) === (group.marks?.includes(spell.id) ?? false)) return;
      setOptional(
        group,
        'marks',
        typedTick(text) ? [...(group.marks ?? []), spell.id] : group.marks?.filter((id) => id !== spell.id),
      );
    },
  };
}

export function monsterColumns(
  { fight, answer }: Evaluation,
  spells: readonly Spell[],
  hasNotes: boolean,
): Column<Group>[] {
  const fates = new Map(answer?.groups.map((fate) => [fate.id, fate]));
  const askers = { kinds: firstTargeting(fight, 'kinds'), sizes: firstTargeting(fight, 'sizes') };
  const traitView = (group: Group, trait: (typeof TRAITS)[number], value: string): CellView =>
    askers[trait] && lacksTrait(group, trait)
      ? { value, tone: 'warning', hint: t(`warning.${trait}`, { count: 1, name: nameOf(askers[trait]) }) }
      : { value };

  return [
    {
      id: 'name',
      label: t('column.monster'),
      kind: 'text',
      width: 132,
      grow: 3,
      footer: t('total'),
      view: ({ name }) => ({ value: name }),
      suggestions: (group) => monsterOptions(group?.id),
      write(group, text, { isPicked }) {
        const isFresh = group.attack === null && group.defence === null;
        const known = isPicked || isFresh ? knownByName(monsterOptions(group.id), text) : undefined;
        group.name = checkText(known?.name ?? text);
        if (known) Object.assign(group, copyOf(known.fields));
      },
    },
    ...(['count', 'attack', 'defence'] as const).map((field) => figureColumn(field, fight.groups)),
    {
      id: 'kinds',
      label: t('column.kinds'),
      kind: 'several',
      width: 96,
      grow: 2,
      view: (group) =>
        traitView(group, 'kinds', group.kinds?.map((kind) => kindName(kind, language())).join(', ') ?? ''),
      suggestions: kindOptions,
      write: (group, text) => setOptional(group, 'kinds', distinctKinds(splitValues(checkText(text)))),
    },
    {
      id: 'size',
      label: t('column.size'),
      kind: 'one',
      width: 84,
      view: (group) => traitView(group, 'sizes', group.size ? sizeName(group.size, language()) : ''),
      suggestions: () => [...sizeOptions(), { text: t('size.unknown') }],
      write: (group, text) =>
        setOptional(
          group,
          'size',
          text === '' || text === t('size.unknown')
            ? undefined
            : (sizeId(text) ?? typedOption(text, sizeOptions())),
        ),
    },
    ...spells.filter(({ effects }) => effects[0]?.against?.marked).map(markColumn),
    ...(hasNotes ? [noteColumn<Group>((group) => group)] : []),
    ...(['killed', 'fled', 'left'] as const).map((fate): Column<Group> => ({
      id: fate,
      label: t(`fate.${fate}`),
      kind: 'computed',
      width: 58,
      footer: answer ? formatFigure(answer.groups.reduce((sum, group) => sum + group[fate], 0)) : '',
      view: ({ id }) => ({
        value: fates.get(id)?.[fate] ?? '',
        tone: fates.get(id)?.[fate] ? undefined : 'muted',
      }),
    })),
  ];
}
