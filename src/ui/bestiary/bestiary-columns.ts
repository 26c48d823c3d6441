import { monstersByKey } from '../../catalog/bestiary.ts';
import { isSameName, nameKey } from '../../catalog/names.ts';
import { type Monster, type Spell } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { fail, snippet } from '../../io/problem.ts';
import { MONSTER_NAME } from '../../io/tables/columns/monsters.ts';
import { changeMonster, setMonsterMark } from '../../state/edits/bestiary.ts';
import { repeatedMonsters } from '../../state/mismatches.ts';
import { nameOf } from '../wording/names.ts';
import { bound, type EditableColumn } from '../tables/columns.ts';
import {
  type ChangeMonster,
  factColumns,
  markColumn,
  monsterNoteColumn,
  tickedSpells,
} from '../tables/monster-columns.ts';

const change: ChangeMonster = ({ id }, fields) => changeMonster(id, fields);

export function bestiaryColumns(
  monsters: readonly Monster[],
  spells: readonly Spell[],
): EditableColumn<Monster>[] {
  const repeated = new Set(repeatedMonsters(monsters).map(({ id }) => id));
  return [
    bound<Monster, string>('name', MONSTER_NAME, {
      width: 132,
      grow: 3,
      get: ({ name }) => name,
      set(monster, name, { origin }) {
        // A stored row would hide the map's monster of that name, and lend it the wrong figures.
        const other = isSameName(monster.name, name) ? undefined : monstersByKey(monsters).get(nameKey(name));
        if (other && (origin === undefined || origin === 'form'))
          fail('name-taken', { name: snippet(other.name) });
        return change(monster, { name });
      },
      look: (name, { id }) =>
        repeated.has(id) ? { tone: 'warning', hint: t('bestiary.repeated', { name }) } : undefined,
    }),
    ...factColumns(change),
    ...tickedSpells(spells).map((spell) => ({
      ...markColumn(spell, ({ id }, isMarked) => setMonsterMark(id, spell.id, isMarked)),
      hint: t('bestiary.mark.hint', { name: nameOf(spell) }),
    })),
    monsterNoteColumn(change),
  ];
}
