// The columns of a quest's monsters. The bestiary shares those that describe one monster.
import { findMonster, mendsSlip } from '../../catalog/bestiary.ts';
import { isSameName } from '../../catalog/names.ts';
import type { Evaluation } from '../../core/memo.ts';
import {
  type Fact,
  FACTS,
  type Figure,
  type Group,
  type Monster,
  NO_FACTS,
  type Spell,
  type Stat,
  STATS,
} from '../../core/plan.ts';
import { firstTargeting, lacksTrait } from '../../core/warnings.ts';
import { formatFigure } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { NOTE } from '../../io/tables/columns/column.ts';
import { COUNT, FACT_COLUMNS, MARK, MONSTER_NAME } from '../../io/tables/columns/monsters.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { changeGroup, nameGroup, setMark } from '../../state/edits/groups.ts';
import { nameOf } from '../wording/names.ts';
import { bound, type EditableColumn } from './columns.ts';
import { monsterSuggestions } from './known-monsters.ts';

export const TRAITS = ['kinds', 'sizes'] as const;

const TRAIT_COLUMNS = { kinds: 'kinds', sizes: 'size' } satisfies Record<(typeof TRAITS)[number], Fact>;

export type ChangeMonster = (monster: Monster, fields: Partial<Omit<Monster, 'id' | 'marks'>>) => Edit;

function factColumn<Each extends Fact>(fact: Each, change: ChangeMonster): EditableColumn<Monster> {
  const isNeeded = NO_FACTS[fact] === null;
  return bound<Monster, Monster[Each]>(fact, FACT_COLUMNS[fact], {
    hint: isNeeded ? t('column.perMonster') : undefined,
    get: FACT_COLUMNS[fact].get,
    set: (monster, value) => change(monster, FACT_COLUMNS[fact].set(value)),
    look: (value) => (value === null ? { tone: 'blank', hint: t('monster.blank') } : undefined),
  });
}

export function factColumns(change: ChangeMonster): EditableColumn<Monster>[] {
  return FACTS.map((fact) => factColumn(fact, change));
}

export function monsterNoteColumn(change: ChangeMonster): EditableColumn<Monster> {
  return bound<Monster, string | undefined>('note', NOTE, {
    isHarmless: true,
    width: 72,
    get: NOTE.get,
    set: (monster, note) => change(monster, NOTE.set(note)),
  });
}

/** The spells that hit the monsters that the player ticks. */
export function tickedSpells(spells: readonly Spell[]): Spell[] {
  return spells.filter(({ effects }) => effects[0]?.against?.marked);
}

export function markColumn(
  spell: Spell,
  mark: (monster: Monster, isMarked: boolean) => Edit,
): EditableColumn<Monster> {
  return bound<Monster, boolean>(`mark:${spell.id}`, MARK, {
    label: nameOf(spell),
    hint: t('column.mark.hint', { name: nameOf(spell) }),
    width: 86,
    get: ({ marks }) => marks?.includes(spell.id) ?? false,
    set: (monster, isMarked) => mark(monster, isMarked),
  });
}

function totalOf(groups: readonly Group[], stat?: Stat): string {
  const isKnown = groups.every((group) => group.count !== null && group[stat ?? 'count'] !== null);
  return isKnown
    ? formatFigure(groups.reduce((sum, group) => sum + group.count! * (stat ? group[stat]! : 1), 0))
    : '?';
}

function countColumn(quest: string, groups: readonly Group[]): EditableColumn<Group> {
  return bound<Group, Figure>('count', COUNT, {
    footer: totalOf(groups),
    get: COUNT.get,
    set: ({ id }, count) => changeGroup({ quest, id }, COUNT.set(count)),
    look: (count) => (count === null ? { tone: 'blank' } : undefined),
  });
}

function groupNameColumn(quest: string): EditableColumn<Group> {
  return bound<Group, string>('name', MONSTER_NAME, {
    width: 132,
    grow: 3,
    footer: t('total'),
    suggestions: monsterSuggestions,
    get: ({ name }) => name,
    set(group, name, { before, cells, origin }) {
      const known = findMonster(before, name);
      // Cells that were cut from this row and come back are no other monster.
      const isBack = origin === 'copy' && group.name === '';
      const hasTicks = [...cells.keys()].some((id) => id.startsWith('mark:'));
      return nameGroup({ quest, id: group.id }, isSameName(group.name, name) ? name : (known?.name ?? name), {
        known,
        isWhole: !isBack && ['count', ...STATS].some((id) => cells.get(id)),
        isMended: !cells.get('count') && mendsSlip(before, group.name, name),
        written: [...FACTS.filter((fact) => cells.has(fact)), ...(hasTicks ? (['marks'] as const) : [])],
      });
    },
  });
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
  const change: ChangeMonster = ({ id }, fields) => changeGroup({ quest, id }, fields);
  const inQuest = (column: EditableColumn<Monster>): EditableColumn<Group> => {
    const stat = STATS.find((each) => each === column.id);
    if (stat) return { ...column, footer: totalOf(fight.groups, stat) };
    const trait = TRAITS.find((each) => TRAIT_COLUMNS[each] === column.id);
    const asker = trait && firstTargeting(fight, trait);
    if (!asker) return column;
    const hint = t(`warning.${trait}`, { count: 1, name: nameOf(asker) });
    return {
      ...column,
      view: (group) =>
        lacksTrait(group, trait) ? { value: '', text: '–', tone: 'muted', hint } : column.view(group),
    };
  };

  return [
    groupNameColumn(quest),
    countColumn(quest, fight.groups),
    ...factColumns(change).map(inQuest),
    ...tickedSpells(spells).map((spell) =>
      markColumn(spell, ({ id }, isMarked) => setMark({ quest, id }, spell.id, isMarked)),
    ),
    ...(hasNotes ? [monsterNoteColumn(change)] : []),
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
