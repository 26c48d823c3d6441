// A player's hands on the app's real tables, with their real columns, and no browser.
import { vi } from 'vitest';
import { bestiaryOf } from '../../src/catalog/bestiary.ts';
import { languageStore } from '../../src/i18n/language.ts';
import { currentEvaluation } from '../../src/state/current.ts';
import { current, library } from '../../src/ui/app-state.ts';
import { bestiaryColumns } from '../../src/ui/bestiary/bestiary-columns.ts';
import { bestiaryTable } from '../../src/ui/bestiary/bestiary-table.ts';
import { monsterTable } from '../../src/ui/fight/monster-table.ts';
import { cellText, viewOf } from '../../src/ui/grid/cells.ts';
import { copy, paste } from '../../src/ui/grid/clipboard.ts';
import { clearing, fillingDown, heldAt } from '../../src/ui/grid/ranges.ts';
import { dropOutdatedTexts } from '../../src/ui/grid/use-held.ts';
import { heldIn, keyOfCell, tableName } from '../../src/ui/inputs/held-texts.ts';
import { mapColumns } from '../../src/ui/map/map-columns.ts';
import { questTable } from '../../src/ui/map/quest-table.ts';
import { useNotices } from '../../src/ui/messages/notices.tsx';
import { effectRows } from '../../src/ui/tables/effect-rows.ts';
import { monsterColumns } from '../../src/ui/tables/monster-columns.ts';
import { ownerColumns } from '../../src/ui/tables/owner-columns.ts';
import { ownerTable } from '../../src/ui/tables/owner-table.ts';

// The little of a page that these modules touch as they load.
vi.hoisted(() =>
  Object.assign(globalThis, { location: { hash: '' }, document: { hidden: true, documentElement: {} } }),
);

export const LISTS = ['groups', 'bestiary', 'quests', 'spells', 'items', 'abilities', 'advisors'];
export const plan = () => current().plan;
export const groups = () => current().quest.groups;
export const variant = () => current().variant;
export const figures = () =>
  groups().map(({ name, count, attack, defence }) => [name, count, attack, defence]);
export const notice = () =>
  useNotices
    .getState()
    .map(({ text }) => text)
    .join(' ');

export function open(opened, language = 'en') {
  languageStore.setState(language, true);
  library.store.setState({ entries: [] });
  library.add(opened);
  useNotices.setState([], true);
}

function propsOf(list, isWide) {
  const shown = current();
  const { planId, quest } = shown;
  if (list === 'groups')
    return monsterTable(
      planId,
      quest,
      monsterColumns(quest.id, currentEvaluation(shown), plan().spells, isWide),
    );
  if (list === 'quests')
    return questTable(
      planId,
      plan().quests,
      mapColumns(
        shown,
        () => 0,
        () => [],
        isWide,
      ),
    );
  if (list === 'bestiary') {
    const monsters = bestiaryOf(plan());
    return bestiaryTable(planId, monsters, bestiaryColumns(monsters, plan().spells));
  }
  const owners = plan()[list];
  const columns = ownerColumns(list, { owners, variant: shown.variant, isWide });
  return ownerTable({ planId, list, rows: effectRows(list, owners), columns });
}

/** Rows count from 0, and the one after the last is the empty row. A column goes by its id. A pair is a range. */
export function sheet(list, isWide = false) {
  function grid(rows = 0, columnIds = 'name') {
    const props = propsOf(list, isWide);
    const [[top, bottom = top], [from, to = from]] = [[rows].flat(), [columnIds].flat()];
    const [left, right] = [from, to].map((id) => props.columns.findIndex((column) => column.id === id));
    if (left < 0 || right < 0) throw new Error(`No column ${from} or ${to}`);
    return {
      ...props,
      slots: [...props.rows.map((row) => ({ id: row.id, row })), { id: props.makeId(), row: null }],
      held: new Map(heldIn(props.name).map((text) => [keyOfCell(text), text])),
      area: { top, bottom, left, right },
    };
  }
  function act(work) {
    useNotices.setState([], true);
    work();
    for (const each of LISTS)
      if (heldIn(tableName(current().planId, each, each === 'groups' ? current().quest.id : '')).length > 0)
        dropOutdatedTexts(propsOf(each, true));
  }
  const all = () => [
    [0, grid().rows.length - 1],
    [grid().columns[0].id, grid().columns.at(-1).id],
  ];

  const table = {
    grid,
    type: (row, columnId, text, how = {}) =>
      act(() => {
        const { slots, onChange } = grid();
        onChange([{ rowId: slots[row].id, row: slots[row].row, columnId, text, ...how }]);
      }),
    paste: (rows, columns, text) => act(() => paste(grid(rows, columns), text)),
    fill: (rows, columns) => act(() => grid().onChange(fillingDown(grid(rows, columns)))),
    clear: (rows, columns) => act(() => grid().onChange(clearing(grid(rows, columns)))),
    copy: (rows, columns) => copy(rows === undefined ? grid(...all()) : grid(rows, columns)),
    command: (name, rows, ...more) =>
      act(() =>
        grid().commands[name](
          rows.map((row) => grid().rows[row]),
          ...more,
        ),
      ),
    undo: () => act(() => library.undo()),
    redo: () => act(() => library.redo()),
    /** A column as the player sees it. A red cell's text has an exclamation mark before it. */
    column(id) {
      const { slots, columns, held } = grid();
      const column = columns.find((each) => each.id === id);
      return slots.slice(0, -1).map((slot) => {
        const red = heldAt(held, slot, column);
        return red ? `!${red.text}` : cellText(viewOf(column, slot.row));
      });
    },
    refusals: () => heldIn(grid().name),
  };
  return table;
}
