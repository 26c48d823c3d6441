// The columns of a quest's monsters. The bestiary shares those that describe one monster.
import { nameKey } from '../../catalog/names.ts';
import { kindName, sizeId, sizeName } from '../../catalog/terms.ts';
import type { Evaluation } from '../../core/memo.ts';
import { type Group, type Monster, type Spell, type Stat, STATS } from '../../core/plan.ts';
import { firstTargeting, lacksTrait } from '../../core/warnings.ts';
import { checkText } from '../../io/limits.ts';
import { readTick } from '../../io/tables/ticks.ts';
import { formatFigure } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import type { Edit } from '../../state/edits/edit.ts';
import {
  changeGroup,
  clearMarks,
  hasRecalledMarks,
  replaceMonster,
  setMark,
} from '../../state/edits/groups.ts';
import { inSteps } from '../../state/edits/steps.ts';
import { nameOf } from '../wording/names.ts';
import { type EditableColumn, described, noteColumn, tickView, typedIn, typedOption } from './columns.ts';
import { kindOptions, sizeOptions, typedKinds } from './kinds.ts';
import { findMonster, monsterSuggestions } from './known-monsters.ts';

export const TRAITS = ['kinds', 'sizes'] as const;

export type ChangeMonster = (monster: Monster, fields: Partial<Omit<Monster, 'id' | 'marks'>>) => Edit;

export function statColumn(stat: Stat, change: ChangeMonster): EditableColumn<Monster> {
  return {
    ...described('groups', stat),
    hint: t('column.perMonster'),
    width: 62,
    view: (monster) =>
      monster[stat] === null
        ? { value: '', tone: 'blank', hint: t('monster.blank') }
        : { value: monster[stat] },
    edit: (monster, text, input) => change(monster, { [stat]: typedIn(stat, text, input) }),
  };
}

export function kindsColumn(change: ChangeMonster): EditableColumn<Monster> {
  return {
    ...described('groups', 'kinds'),
    width: 96,
    grow: 2,
    view: ({ kinds }) => ({ value: kinds?.map((kind) => kindName(kind, language())).join(', ') ?? '' }),
    suggestions: kindOptions,
    edit: (monster, text, { isConfirmed }) => change(monster, { kinds: typedKinds(text, isConfirmed) }),
  };
}

export function sizeColumn(change: ChangeMonster): EditableColumn<Monster> {
  const options = () => [...sizeOptions(), { text: t('size.unknown'), value: undefined }];
  return {
    ...described('groups', 'size'),
    width: 84,
    view: ({ size }) => ({ value: size ? sizeName(size, language()) : '' }),
    suggestions: options,
    edit: (monster, text) =>
      change(monster, {
        size: text ? (sizeId(text) ?? typedOption(text, options(), Boolean(monster.size))) : undefined,
      }),
  };
}

/** The spells that hit the monsters that the player ticks. */
export function tickedSpells(spells: readonly Spell[]): Spell[] {
  return spells.filter(({ effects }) => effects[0]?.against?.marked);
}

export function markColumn(
  spell: Spell,
  mark: (monster: Monster, isMarked: boolean) => Edit,
): EditableColumn<Monster> {
  return {
    id: `mark:${spell.id}`,
    label: nameOf(spell),
    hint: t('column.mark.hint', { name: nameOf(spell) }),
    kind: 'check',
    width: 86,
    view(monster) {
      const view = tickView(monster.marks?.includes(spell.id) ?? false);
      return view.isChecked && hasRecalledMarks(monster) ? { ...view, text: t('mark.recalled') } : view;
    },
    edit: (monster, text) => mark(monster, readTick(text)),
  };
}

function totalOf(groups: readonly Group[], stat?: Stat): string {
  const isKnown = groups.every((group) => group.count !== null && group[stat ?? 'count'] !== null);
  return isKnown
    ? formatFigure(groups.reduce((sum, group) => sum + group.count! * (stat ? group[stat]! : 1), 0))
    : '?';
}

function countColumn(quest: string, groups: readonly Group[]): EditableColumn<Group> {
  return {
    ...described('groups', 'count'),
    width: 62,
    footer: totalOf(groups),
    view: ({ count }) => (count === null ? { value: '', tone: 'blank' } : { value: count }),
    edit: ({ id }, text, input) => changeGroup({ quest, id }, { count: typedIn('count', text, input) }),
  };
}

function nameColumn(quest: string): EditableColumn<Group> {
  return {
    ...described('groups', 'name'),
    width: 132,
    grow: 3,
    footer: t('total'),
    view: ({ name }) => ({ value: name }),
    suggestions: monsterSuggestions,
    edit({ id, name, attack, defence }, text, { isPicked, columnIds }) {
      const isOther = name !== '' && nameKey(name) !== nameKey(text);
      const known = findMonster(text);
      // A known name that is only typed whole keeps the figures that the row has.
      const replaces = isPicked || (attack === null && defence === null);
      if (known && replaces) return replaceMonster({ quest, id }, known);
      // An unknown name in a list must not stand on the earlier monster's figures.
      if (isPicked && isOther)
        return replaceMonster({ quest, id }, { name: text, attack: null, defence: null });
      const rename = changeGroup({ quest, id }, { name: checkText(text) });
      const bringsFigures = columnIds.has('attack') && columnIds.has('defence');
      const bringsTicks = [...columnIds].some((columnId) => columnId.startsWith('mark:'));
      return isOther && bringsFigures && !bringsTicks ? inSteps([clearMarks({ quest, id }), rename]) : rename;
    },
  };
}

export function monsterColumns(
  quest: string,
  { fight, answer }: Evaluation,
  spells: readonly Spell[],
  isWide: boolean,
): EditableColumn<Group>[] {
  const fates = new Map(answer?.groups.map((fate) => [fate.id, fate]));
  // Killed and fled are what the count and the rest differ by, so they wait under More columns.
  const fateColumns = isWide ? (['killed', 'fled', 'left'] as const) : (['left'] as const);
  const hasNotes = isWide || fight.groups.some(({ note }) => note);
  const askers = { kinds: firstTargeting(fight, 'kinds'), sizes: firstTargeting(fight, 'sizes') };
  const change: ChangeMonster = ({ id }, fields) => changeGroup({ quest, id }, fields);
  const withLack = (
    trait: (typeof TRAITS)[number],
    column: EditableColumn<Monster>,
  ): EditableColumn<Group> => ({
    ...column,
    view: (group) =>
      askers[trait] && lacksTrait(group, trait)
        ? {
            value: '',
            text: '–',
            tone: 'muted',
            hint: t(`warning.${trait}`, { count: 1, name: nameOf(askers[trait]) }),
          }
        : column.view(group),
  });

  return [
    nameColumn(quest),
    countColumn(quest, fight.groups),
    ...STATS.map((stat) => ({ ...statColumn(stat, change), footer: totalOf(fight.groups, stat) })),
    withLack('kinds', kindsColumn(change)),
    withLack('sizes', sizeColumn(change)),
    ...tickedSpells(spells).map((spell) =>
      markColumn(spell, ({ id }, isMarked) => setMark({ quest, id }, spell.id, isMarked)),
    ),
    ...(hasNotes ? [noteColumn<Group>('groups', (group) => group, change)] : []),
    ...fateColumns.map((fate): EditableColumn<Group> => ({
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
