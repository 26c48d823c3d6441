// What becomes of the rows and the cells that are gone from a table.
import { dequal } from 'dequal/lite';
import {
  compact,
  type MetRow,
  type Plan,
  type Quest,
  type Row,
  type TableId,
  timesIn,
} from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { listOf } from '../../../i18n/lists.ts';
import type { Party } from '../../../merge/findings.ts';
import { EFFECT_COLUMNS, EFFECT_FIELDS, fieldsOf } from '../columns.ts';
import type { CellContext } from '../columns/column.ts';
import { NAMES_LISTED } from '../describe.ts';
import { shortName } from './differences.ts';
import { keyOfMet } from './draft.ts';
import type { WordedQuestion } from './findings-text.ts';
import type { LeftBehind } from './left-behind.ts';
import { rowsOf } from './memory.ts';

/** What makes a thing no longer count. Any other row is taken out. */
export const NONE_OF: Partial<Record<TableId, object>> = {
  spells: { count: 0 },
  items: { owned: false },
  abilities: { level: 0 },
  advisors: { active: false },
};
export const BACK_AGAIN: Partial<Record<TableId, object>> = {
  items: { owned: undefined },
  advisors: { active: true },
};
const EFFECT_ROLES = [...EFFECT_COLUMNS, ...EFFECT_FIELDS.keys(), 'effectNote'];

/** An empty cell has no figure or word to read. */
const NO_CONTEXT = {} as CellContext;

export type Ask = (question: WordedQuestion) => Party | undefined;

/** An empty cell leaves a field as it is, unless the table had something there last time. */
export function withCellsCleared(
  row: Row,
  then: MetRow,
  now: MetRow,
  columns: ReadonlySet<string> = new Set(),
): Row {
  if (then.filled === undefined) return compact({ ...row, ...BACK_AGAIN[then.table] });
  const isCleared = (role: string): boolean =>
    columns.has(role) && timesIn(now.filled!.split(' '), role) < timesIn(then.filled!.split(' '), role);
  const fields = fieldsOf(then.table).flatMap(([id, column]) =>
    isCleared(id) ? column.set(column.parse('', NO_CONTEXT)) : [],
  );
  if ('effects' in row && EFFECT_ROLES.some(isCleared)) fields.push({ effects: [] } as Partial<Row>);
  return fields.length > 0 ? compact(Object.assign({ ...row }, ...fields) as Row) : row;
}

/** The keys of the rows that no longer count. Only a table that is surely the same one drops its rows without a question. */
export function goneRows(own: Plan, left: readonly LeftBehind[], isSure: boolean, ask: Ask): Set<string> {
  const gone = left.flatMap(({ table, rows: all, wereInIt }) => {
    // The scrolls that are cast on a quest would seem free again without it.
    const rows = all.filter(
      ({ place }) => !(rowsOf(own).get(keyOfMet(place))?.row as Quest | undefined)?.cast,
    );
    const counting = rows.flatMap(({ place }) => {
      const row = rowsOf(own).get(keyOfMet(place))?.row;
      return row && !dequal(row, NONE_OF[table] && { ...row, ...NONE_OF[table] }) ? row : [];
    });
    if (wereInIt === 'remembered' && (isSure || counting.length === 0)) return rows;
    // The preview has a choice of its own for a quest's other monsters.
    if (counting.length === 0 || (table === 'groups' && wereInIt !== 'remembered')) return [];
    const answer = ask({
      key: `lacks ${table}`,
      text: t('table.lacks', {
        list: t(`list.${table}`),
        names: listOf(counting.map(shortName), 2 * NAMES_LISTED),
      }),
      options: {
        own: t('table.lacks.stay'),
        theirs: t(table in NONE_OF ? 'table.lacks.none' : 'table.lacks.go'),
      },
      answer: ({ remembered: 'theirs', likely: undefined, unlikely: 'own' } as const)[wereInIt],
    });
    return answer === 'theirs' ? rows : [];
  });
  return new Set(gone.map(({ place }) => keyOfMet(place)));
}
