// Random edits, casts and fights on two or three devices, whose links arrive in any order and more than once.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carriedOn } from '../../src/core/casts.ts';
import { findRow, timesIn } from '../../src/core/plan.ts';
import { variantsOf } from '../../src/planner/variants.ts';
import { loseFight, winFight } from '../../src/state/edits/fights.ts';
import { addGroup, changeGroup } from '../../src/state/edits/groups.ts';
import { markCast, setSpells } from '../../src/state/edits/loadout.ts';
import { addLoot } from '../../src/state/edits/loot.ts';
import { addOwner, changeOwner } from '../../src/state/edits/owners.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { addQuest } from '../../src/state/edits/quests.ts';
import { moveRows, removeRows } from '../../src/state/edits/rows.ts';
import { inSteps } from '../../src/state/edits/steps.ts';
import { addVariant } from '../../src/state/edits/variants.ts';
import { seeded } from './arbitraries.ts';
import { devicesWith } from './devices.ts';
import { endingOf, group, owner, planOf } from './helpers.ts';

const OWNED = 50;
const SPELLS = ['A', 'B', 'C'];
const QUESTS = ['q0', 'q1', 'q2', 'q3'];
const START = planOf({
  spells: SPELLS.map((id) => owner(id, { type: 'hero-percent', attack: 5 }, { count: OWNED })),
  quests: QUESTS.map((id) => ({
    id,
    name: id,
    groups: [group(`${id} a`, 9, 1, 1), group(`${id} b`, 9, 1, 1)],
  })),
  variants: QUESTS.map((quest, place) => ({
    id: `v${quest}`,
    name: '',
    quest,
    spells: SPELLS.slice(place % 2),
  })),
});

const at = (rows, pick) => rows[pick % rows.length];

/** Every typed value is new, so one that was typed over must never come back. */
function typed(story, old, change) {
  story.replaced.add(old);
  return change(++story.serial);
}

function fight({ device, story, variant, quest }, end) {
  const ending = endingOf(variant);
  device.edit(end(ending));
  story.spent.push([quest.id, ending.spent]);
  return ending.id;
}

/** Each needs the parts that it names. */
const ACTIONS = {
  hero: ({ device, story }) =>
    device.edit(typed(story, device.plan.hero.attack, (value) => setHeroFigure('attack', value))),
  cost: ({ device, story, pick }) => {
    const { id, cost } = at(device.plan.spells, pick);
    device.edit(typed(story, cost, (value) => changeOwner('spells', id, { cost: value })));
  },
  monster({ device, story, quest, monster }) {
    if (!monster) return;
    story.edited.add(monster.id);
    device.edit(
      typed(story, monster.note, (value) =>
        changeGroup({ quest: quest.id, id: monster.id }, { note: `n${value}` }),
      ),
    );
  },
  addMonster({ device, story, quest }) {
    if (!quest) return;
    const address = { quest: quest.id, id: `g${++story.serial}` };
    device.edit(
      addGroup(address),
      changeGroup(address, { name: address.id, count: 9, attack: 1, defence: 1 }),
    );
    story.added.push(address);
  },
  removeMonster({ device, story, quest, monster }) {
    if (!monster) return;
    device.edit(removeRows({ quest: quest.id }, [monster.id]));
    story.removed.add(monster.id);
  },
  addQuest({ device, story }) {
    const id = `q${++story.serial}`;
    device.edit(addQuest(id, id), addVariant({ name: '', quest: id, spells: ['B'], items: [] }));
  },
  addItem({ device, story, pick }) {
    const [id, name] = [`i${++story.serial}`, `Item ${pick % 3}`];
    if (!device.plan.items.some((item) => item.name === name))
      device.edit(addOwner('items', id), changeOwner('items', id, { name }));
    story.items.add(name);
  },
  move: ({ device, quest, pick }) => quest && device.edit(moveRows('quests', [quest.id], pick % 2 ? 1 : -1)),
  order: ({ device, quest, variant, pick }) =>
    variant &&
    device.edit(setSpells(variant, carriedOn(quest.cast ?? [], [at(SPELLS, pick), at(SPELLS, pick + 1)]))),
  cast({ device, story, variant, quest }) {
    const done = quest?.cast?.length ?? 0;
    if (!variant || done >= variant.spells.length) return;
    device.edit(markCast(variant, done + 1));
    story.cast.push([quest.id, variant.spells[done]]);
  },
  win(now) {
    if (!now.variant) return;
    const line = fight(now, (ending) => winFight(now.variant, ending));
    now.story.won.add(now.quest.id);
    if (now.pick % 3 === 0) now.device.edit(inSteps([addLoot({ name: 'C', count: 2 }, line)]));
  },
  lose(now) {
    if (now.variant && now.monster)
      fight(now, (ending) =>
        loseFight(now.variant, ending, new Map(now.quest.groups.map(({ id }) => [id, 0]))),
      );
  },
  giveUp({ device, story, quest }) {
    if (!quest) return;
    device.edit(removeRows('quests', [quest.id]));
    story.removed.add(quest.id);
  },
  reload: ({ device }) => device.reload(),
  send: ({ device, story }) => story.links.push(device.send()),
  receive: ({ device, story, pick }) => receive(device, at(story.links, pick), story, pick),
  fetch: ({ device, devices, story, pick }) => receive(device, at(devices, pick).send(), story, pick),
};

function receive(device, link, story, pick = 0) {
  const { relation, questions } = device.receive(link, ({ answer, key }) =>
    pick % 4 === 3 && !key.endsWith('count') ? 'theirs' : answer,
  );
  expect(relation).not.toBe('unrelated');
  story.questions += questions.length;
}

const steps = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.keys(ACTIONS), 'send', 'receive', 'receive', 'fetch', 'fetch'),
    fc.nat(2),
    fc.nat(99),
  ),
  { maxLength: 30, size: 'max' },
);

function expectNothingLost({ hero, spells, quests, items, diary = [] }, story) {
  const groups = quests.flatMap((quest) => quest.groups);
  // A quest that was given up here and worked on there stays as it is there.
  const undisputed = quests.flatMap((quest) => (story.removed.has(quest.id) ? [] : quest.groups));
  const values = [hero.attack, ...spells.map(({ cost }) => cost), ...undisputed.map(({ note }) => note)];
  expect(values.filter((value) => story.replaced.has(value) && ![undefined, 1].includes(value))).toEqual([]);
  for (const { quest, id } of story.added)
    if (![quest, id].some((each) => story.removed.has(each) || story.won.has(each)))
      expect(findRow(groups, id)).toBeDefined();
  expect(undisputed.filter(({ id }) => story.removed.has(id) && !story.edited.has(id))).toEqual([]);
  expect(quests.filter(({ id }) => story.won.has(id))).toEqual([]);
  expect([items.length, new Set(items.map(({ name }) => name))]).toEqual([story.items.size, story.items]);
  for (const [id, spell] of story.cast) {
    const lines = diary.filter((line) => line.name === id);
    expect([...lines.flatMap((line) => line.spells), ...(findRow(quests, id)?.cast ?? [])]).toContain(spell);
  }
}

test.each([2, 3])(
  '%i devices end with one plan, lose no edit unasked, and count each scroll once',
  (count) => {
    let unasked = 0;
    const property = fc.property(steps, (walk) => {
      const devices = devicesWith(START, count);
      const [replaced, edited, removed, won, items] = Array.from({ length: 5 }, () => new Set());
      const story = {
        serial: 1000,
        questions: 0,
        links: [devices[0].send()],
        added: [],
        spent: [],
        cast: [],
        replaced,
        edited,
        removed,
        won,
        items,
      };
      for (const [action, place, pick] of walk) {
        const device = at(devices, place);
        const quest = at(device.plan.quests, pick);
        const [monster, variant] = [quest?.groups, quest && variantsOf(device.plan, quest.id)].map(
          (rows) => rows && at(rows, pick >> 2),
        );
        ACTIONS[action]({ device, devices, story, pick, quest, monster, variant });
      }
      const [first, ...others] = devices;
      for (const other of others) receive(first, other.send(), story);
      for (const other of others) receive(other, first.send(), story);
      for (const other of others)
        expect({ ...other.send(), versions: [], modified: '' }).toEqual({
          ...first.send(),
          versions: [],
          modified: '',
        });
      for (const link of story.links) expect(first.receive(link).relation).toMatch(/same|older/);

      const { spells, diary = [] } = first.plan;
      const looted = diary.flatMap(({ loot = [] }) => loot).reduce((sum, each) => sum + each.count, 0);
      const spent = diary.flatMap((line) => line.spells);
      expect(spells.map((spell) => spell.count)).toEqual(
        SPELLS.map((id) => OWNED - timesIn(spent, id) + (id === 'C' ? looted : 0)),
      );
      for (const [id, cast] of story.spent)
        expect(diary.filter((line) => line.name === id).flatMap((line) => line.spells)).toEqual(
          expect.arrayContaining(cast),
        );
      if (story.questions > 0) return;
      unasked++;
      expectNothingLost(first.plan, story);
      for (const id of story.won)
        expect(diary.filter((line) => line.name === id && line.outcome === 'won')).toHaveLength(1);
    });
    fc.assert(property, seeded(1000));
    expect(unasked).toBeGreaterThan(seeded(1000).numRuns / 3);
  },
  600_000,
);
