import { type Monster, type Spell, STATS } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { checkText } from '../../io/limits.ts';
import { changeMonster, setMonsterMark } from '../../state/edits/bestiary.ts';
import { repeatedMonsters } from '../../state/mismatches.ts';
import { nameOf } from '../wording/names.ts';
import { type EditableColumn, described, noteColumn } from '../tables/columns.ts';
import {
  type ChangeMonster,
  kindsColumn,
  markColumn,
  sizeColumn,
  statColumn,
  tickedSpells,
} from '../tables/monster-columns.ts';

const change: ChangeMonster = ({ id }, fields) => changeMonster(id, fields);

export function bestiaryColumns(
  monsters: readonly Monster[],
  spells: readonly Spell[],
): EditableColumn<Monster>[] {
  const repeated = new Set(repeatedMonsters(monsters).map(({ id }) => id));
  return [
    {
      ...described('bestiary', 'name'),
      width: 132,
      grow: 3,
      view: ({ id, name }) =>
        repeated.has(id)
          ? { value: name, tone: 'warning', hint: t('bestiary.repeated', { name }) }
          : { value: name },
      edit: (monster, text) => change(monster, { name: checkText(text) }),
    },
    ...STATS.map((stat) => statColumn(stat, change)),
    kindsColumn(change),
    sizeColumn(change),
    ...tickedSpells(spells).map((spell) => ({
      ...markColumn(spell, ({ id }, isMarked) => setMonsterMark(id, spell.id, isMarked)),
      hint: t('bestiary.mark.hint', { name: nameOf(spell) }),
    })),
    noteColumn<Monster>('bestiary', (monster) => monster, change),
  ];
}
