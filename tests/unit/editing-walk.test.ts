// Random edits, pastes, undos and redos in the real tables. After each, nothing has changed but what the edit may change.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestiaryOf, factsOf, findMonster } from '../../src/catalog/bestiary.ts';
import { isSameName } from '../../src/catalog/names.ts';
import { samplePlan } from '../../src/catalog/sample.ts';
import { FACTS, OWNER_LISTS } from '../../src/core/plan.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { variantsOf } from '../../src/planner/variants.ts';
import { current, show } from '../../src/ui/app-state.ts';
import { planIdOf, useHeldTexts } from '../../src/ui/inputs/held-texts.ts';
import { seeded } from './arbitraries.ts';
import { group, owner } from './helpers.ts';
import { LISTS, notice, open, plan, sheet } from './sheets.ts';

const bonus = (attack) => ({ type: 'hero-percent', attack, defence: 0.5 });

function startingPlan() {
  const sample = samplePlan('cs');
  const wood = [group('Vlk', 40, 4, 3, { marks: ['wall'] }), group('Medvěd', 3, 9, 8, { size: 'large' })];
  return readPlanData({
    ...sample,
    quests: [...sample.quests, { id: 'wood', name: 'Les', groups: wood }],
    items: [
      { id: 'sword', name: 'Meč', slot: 'ruka', effects: [bonus(5), { type: 'flee', percent: 5 }] },
      owner('Kyj', bonus(7), { slot: 'ruka' }),
      owner('Amulet', bonus(1)),
    ],
    advisors: [owner('Rádce', bonus(3)), owner('Písař', bonus(2))],
    variants: sample.variants.map((variant) => ({ ...variant, items: ['sword'] })),
    bestiary: [
      { id: 'ogre', name: 'Obr', attack: 18, defence: 15, marks: ['wall'] },
      { id: 'eyes', name: 'Little Eyes', attack: 2, defence: 2 },
    ],
  });
}

const NAMES = [
  'Zelený drak',
  'green dragon',
  'Očka',
  'VLK',
  'Obr',
  'Troll',
  'Strážce 2',
  'Vlk 3',
  'Doprovod',
  'Amnestie',
  'Silák',
  'Mec',
  'Kyj',
  'Les',
  '',
];
const FIGURES = ['0', '1', '7', '20', '2,5', '-0,15', '-30', '15%', '1,200', '8l', '?', '', '=3*4'];
const TEXTS = {
  name: NAMES,
  kinds: ['draci', 'undead/dragons', 'nemrvtí', 'elfové', ''],
  size: ['velká', 'tiny', 'gigantic', ''],
  type: ['hrdina', '% questu', 'body hrdinovi', 'zabije', 'útěk', 'z', ''],
  against: ['všichni', 'velcí draci', 'označené příšery', ''],
  stage: ['zlatá', 'oheň', ''],
  slot: ['ruka', 'hlava', ''],
  cast: ['x', '1', '2', '9', '1 & 2', ''],
};

/** Numbers from fast-check, handed out as the step asks for them. */
function diceOf(numbers) {
  let next = 0;
  const below = (count) => numbers[next++ % numbers.length] % count;
  return { below, pick: (list) => list[below(list.length)] };
}

function textFor({ id, kind }, { pick }) {
  return pick(TEXTS[id] ?? { number: FIGURES, check: ['x', '', 'maybe'] }[kind] ?? ['pozn.', '']);
}

/** Does one edit. Gives the rows that it lay on, the columns that it wrote, and the names that it pasted. */
function editIn(table, list, dice) {
  const { below, pick } = dice;
  const { slots, columns } = table.grid();
  const inputs = columns.filter(({ kind }) => kind !== 'computed');
  const [top, left] = [below(slots.length), below(3) === 0 ? 0 : columns.indexOf(pick(inputs))];
  const [bottom, right] = [
    Math.min(top + below(3), slots.length - 1),
    Math.min(left + below(5), columns.length - 1),
  ];
  const [rows, ids] = [
    [top, bottom],
    [columns[left].id, columns[right].id],
  ];
  const touched = (first, count, from, to, lines = []) => ({
    rows: slots.slice(first, first + count).map(({ id }) => id),
    columns: columns.slice(from, to + 1).map(({ id }) => id),
    names: from === 0 ? lines.map((line) => line.split('\t')[0].replace(/^↳ /, '')) : [],
  });
  const pasting = (row, from, lines) => {
    table.paste(row, columns[from].id, lines.join('\n') + '\n');
    return touched(row, lines.length, from, from + lines[0].split('\t').length - 1, lines);
  };

  switch (pick(['type', 'type', 'paste', 'paste', 'list', 'copy', 'shuffle', 'fill', 'clear'])) {
    case 'type': {
      const text = textFor(columns[left], dice);
      table.type(top, ids[0], text, pick([{}, { origin: 'form' }, { isTabbed: true }]));
      return touched(top, 1, left, left);
    }
    case 'paste': {
      const line = () =>
        columns
          .slice(left, right + 1)
          .map((column) => textFor(column, dice))
          .join('\t');
      return pasting(top, left, Array.from({ length: 1 + below(3) }, line));
    }
    case 'list': {
      if (list !== 'groups') return touched(0, 0, 0, -1);
      const names = Array.from({ length: 1 + below(2) }, () => pick(NAMES.slice(0, -1)));
      table.paste(top, 'name', names.map((name) => `${1 + below(50)}x ${name}`).join('\n'));
      return touched(top, names.length, 0, 1, names);
    }
    case 'copy':
      return pasting(below(slots.length), left, table.copy(rows, ids).split('\r\n'));
    case 'shuffle': {
      const lines = table.copy([0, slots.length - 2], [columns[0].id, ids[1]]).split('\r\n');
      return pasting(
        0,
        0,
        lines
          .map((line) => [below(100), line])
          .sort(([a], [b]) => a - b)
          .map(([, line]) => line),
      );
    }
    case 'fill':
      table.fill(rows, ids);
      return touched(top, bottom - top + 1, left, right);
    default:
      table.clear(rows, ids);
      return touched(top, bottom - top + 1, left, right);
  }
}

/** By row id, the values of a table's rows under the ids of their columns. */
function cellsOf(of, list) {
  if (list === 'quests') return new Map(of.quests.map((quest) => [quest.id, quest]));
  if (list === 'groups' || list === 'bestiary') {
    const monsters = list === 'groups' ? of.quests.find(({ id }) => id === 'q').groups : bestiaryOf(of);
    return new Map(
      monsters.map(({ marks, ...monster }) => [
        monster.id,
        { ...monster, 'mark:wall': marks?.includes('wall') || undefined },
      ]),
    );
  }
  return new Map(
    of[list].flatMap(({ id, effects, count, ...own }) =>
      effects.map(({ note, ...effect }, index) => [
        `${index}:${id}`,
        { ...own, owned: count, ...effect, effectNote: note },
      ]),
    ),
  );
}

const isBlank = (value) => value === null || value === undefined;
const isEqual = (a, b) => (isBlank(a) && isBlank(b)) || JSON.stringify(a) === JSON.stringify(b);
const EFFECT = ['type', 'attack', 'defence', 'percent', 'against'];

function expectRowKept(list, before, [was, is], written) {
  const isMonster = list === 'groups';
  const isRenamed = !isSameName(was.name, is.name);
  const known = isMonster && isRenamed && findMonster(before, is.name);
  for (const key of new Set([...Object.keys(was), ...Object.keys(is)])) {
    if (isEqual(was[key], is[key]) || written.includes(key)) continue;
    // In an empty row, a count may come with the name.
    if (key === 'count' && was.name === '' && isBlank(was.count)) continue;
    // Choosing Recommended puts it in front, so the first variant is named as the baseline that it was.
    if (key === 'baseline' && written.includes('chosen') && is[key] === variantsOf(before, was.id)[0]?.id)
      continue;
    expect(notice(), `${key} of ${was.name} changed in silence`).not.toBe('');
    if (key === 'mark:wall') expect([isRenamed, is[key]]).toEqual([true, undefined]);
    else if (isMonster && !isBlank(was[key])) {
      expect([isRenamed, FACTS.includes(key)]).toEqual([true, true]);
      expect(is[key] ?? null).toEqual((known ? factsOf(known)[key] : null) ?? null);
      // A rename alone blanks nothing.
      expect(Boolean(known) || written.includes('count')).toBe(true);
    } else if (!isBlank(was[key])) {
      const isRetyped = written.includes('type') && EFFECT.includes(key);
      const wasEmpty =
        was.name === '' && ['attack', 'defence', 'percent'].every((each) => isBlank(was[each]));
      expect(isRetyped || wasEmpty, `${key} of ${was.name} changed`).toBe(true);
    }
  }
}

function expectOnlyTouchedChanged(list, before, after, { rows, columns, names }) {
  const [was, is] = [cellsOf(before, list), cellsOf(after, list)];
  const ownerOf = (id) => (OWNER_LISTS.includes(list) ? id.replace(/^\d+:/, '') : id);
  for (const [id, row] of was) {
    const isNamed = row.name !== '' && names.some((name) => isSameName(name, row.name));
    const isReached = rows.some((each) => ownerOf(each) === ownerOf(id)) || isNamed;
    // A monster of the map gives way to a stored one of its name.
    if (list === 'bestiary' && !is.has(id) && !before.bestiary.some((each) => each.id === id)) continue;
    expect(is.has(id), `${row.name} is gone`).toBe(true);
    if (!isReached) expect(is.get(id)).toEqual(row);
    else expectRowKept(list, before, [row, is.get(id)], columns);
    const isOnlyOne = [...was].every(
      ([other, { name }]) => ownerOf(other) === ownerOf(id) || !isSameName(name, row.name),
    );
    if (isNamed && isOnlyOne && names.length === rows.length)
      expect(isSameName(is.get(id).name, row.name), `${row.name} lost its row`).toBe(true);
  }

  const loadoutColumns = ['cast', 'worn', 'slot', 'maxPerFight'].some((id) => columns.includes(id));
  const rest = ({ quests, variants, ...others }) => ({
    ...others,
    // A figure that is typed in a quest corrects its monster, and says so.
    ...(list === 'groups' && notice().includes('Opraveno i v bestiáři') && { bestiary: null }),
    ...(list !== 'groups' && list !== 'quests' && { [list]: null }),
    quests:
      list === 'quests'
        ? null
        : quests.map((quest) => (list === 'groups' && quest.id === 'q' ? { ...quest, groups: null } : quest)),
    variants: loadoutColumns
      ? null
      : variants.filter(({ id }) => before.variants.some((old) => old.id === id)),
  });
  expect(rest(after)).toEqual(rest(before));
}

/** The plan, and each red cell's text. */
function seen() {
  const held = Object.entries(useHeldTexts.getState()).filter(
    ([table]) => planIdOf(table) === current().planId,
  );
  const red = held.flatMap(([table, texts]) =>
    texts.map(({ rowId, columnId, text }) => [table, rowId, columnId, text].join()),
  );
  return JSON.stringify([plan(), red.sort()]);
}

test('an edit changes what it touches, and Undo and Redo bring back what was seen', () => {
  const steps = fc.array(fc.array(fc.noBias(fc.nat(9999)), { minLength: 24, maxLength: 24 }), {
    minLength: 25,
    maxLength: 25,
  });
  const walk = (all) => {
    open(startingPlan(), 'cs');
    const states = [seen()];
    for (const dice of all.map(diceOf)) {
      // An edit of Recommended would also choose it, which the walk of recommendations covers.
      show({ questId: 'q', variantId: 'wall-first' });
      const list = dice.pick([...LISTS, 'groups', 'groups', 'spells']);
      const [table, before, last] = [sheet(list, dice.below(4) === 0), plan(), seen()];
      if (dice.below(6) === 0) {
        table[dice.pick(['undo', 'undo', 'redo'])]();
        expect(states).toContain(seen());
        continue;
      }
      const touched = editIn(table, list, dice);
      expectOnlyTouchedChanged(list, before, plan(), touched);
      expect(readPlanData(JSON.parse(JSON.stringify(plan())))).toEqual(plan());
      const now = seen();
      if (states.includes(now)) continue;
      states.push(now);
      table.undo();
      expect(JSON.parse(seen())).toEqual(JSON.parse(last));
      table.redo();
      expect(JSON.parse(seen())).toEqual(JSON.parse(now));
    }
  };
  fc.assert(fc.property(steps, walk), { ...seeded(40), endOnFailure: true });
});
