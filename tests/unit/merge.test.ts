// A plan on two devices: the cases of a merge, one by one.
import { describe, expect, test } from 'vitest';
import { findRow } from '../../src/core/plan.ts';
import { writeFragment } from '../../src/io/link.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { differencesOf } from '../../src/io/tables/import/differences.ts';
import { notesOf, questionsOf } from '../../src/io/tables/import/findings-text.ts';
import { figuresIn, mergeFigures } from '../../src/merge/figures.ts';
import { merge } from '../../src/merge/merge.ts';
import { recommendedId } from '../../src/planner/variants.ts';
import { changeEffect } from '../../src/state/edits/effects.ts';
import { winFight } from '../../src/state/edits/fights.ts';
import { addGroup, changeGroup } from '../../src/state/edits/groups.ts';
import { markCast, setSpells } from '../../src/state/edits/loadout.ts';
import { addLoot } from '../../src/state/edits/loot.ts';
import { addOwner, changeOwner } from '../../src/state/edits/owners.ts';
import { replacePlan, setHeroFigure } from '../../src/state/edits/plan.ts';
import { addQuest } from '../../src/state/edits/quests.ts';
import { removeRows } from '../../src/state/edits/rows.ts';
import { inSteps } from '../../src/state/edits/steps.ts';
import { chooseVariant } from '../../src/state/edits/variants.ts';
import { newId } from '../../src/state/ids.ts';
import { Device, devicesWith } from './devices.ts';
import { endingOf, fixture, group, loadCase, owner, planOf } from './helpers.ts';

const boost = (id, more) =>
  owner(id, { type: 'hero-percent', attack: 10, defence: 10 }, { count: 5, ...more });
const SMALL = planOf({
  spells: [boost('Bless'), boost('Rage'), boost('Fog')],
  items: [owner('Axe', { type: 'hero-points', attack: 5 })],
  quests: ['Crypt', 'Cave'].map((id) => ({ id, name: id, groups: [group(`${id} rat`, 10, 1, 1)] })),
  variants: ['Crypt', 'Cave'].map((quest) => ({ id: quest, name: 'Mine', quest, spells: ['Bless'] })),
});
const RAT = { quest: 'Crypt', id: 'Crypt rat' };
const variant = (device, id) => findRow(device.plan.variants, id);
const counts = ({ plan }) => plan.spells.map(({ count }) => count);
const names = (rows) => rows.map(({ name }) => name);

function win(device, id) {
  const ending = endingOf(variant(device, id));
  device.edit(winFight(variant(device, id), ending));
  return ending.id;
}

/** Each device does its own work. The phone's plan is then merged on the PC, and sent back. */
function merged(onPc, onPhone, answer) {
  const [pc, phone] = devicesWith(SMALL);
  onPc(pc);
  onPhone(phone);
  const findings = pc.receive(phone.send(), answer);
  expect(phone.receive(pc.send()).questions).toEqual([]);
  expect(phone.send()).toEqual(pc.send());
  return { ...findings, pc, phone, plan: pc.plan };
}

describe('fields', () => {
  test('that one side changed take that change, even within one effect', () => {
    const effect = { list: 'spells', id: 'Bless', index: 0 };
    const { plan, questions } = merged(
      (pc) => pc.edit(setHeroFigure('attack', 7), changeEffect(effect, { attack: 20 })),
      (phone) => phone.edit(setHeroFigure('defence', 8), changeEffect(effect, { defence: 30 })),
    );
    expect([questions, plan.hero, plan.spells[0].effects]).toMatchObject([
      [],
      { attack: 7, defence: 8 },
      [{ attack: 20, defence: 30 }],
    ]);
  });

  test.each([
    [(value) => setHeroFigure('attack', value), (plan) => plan.hero.attack, 3],
    [(count) => changeGroup(RAT, { count }), (plan) => plan.quests[0].groups[0].count, 9],
    [(count) => changeOwner('spells', 'Fog', { count }), (plan) => plan.spells[2].count, 3],
    [
      (attack) => changeEffect({ list: 'items', id: 'Axe', index: 0 }, { attack }),
      (plan) => plan.items[0].effects[0].attack,
      3,
    ],
  ])('that both changed are asked about, with the harder preselected: %#', (change, read, harder) => {
    for (const [here, there] of [
      [3, 9],
      [9, 3],
    ]) {
      const work = [(pc) => pc.edit(change(here)), (phone) => phone.edit(change(there))];
      const { plan, questions } = merged(...work);
      expect([questions.length, read(plan), read(merged(...work, () => 'theirs').plan)]).toEqual([
        1,
        harder,
        there,
      ]);
    }
  });

  test('are shown with both values', () => {
    const withHero = (attack) => ({ ...SMALL, hero: { attack, defence: 100 } });
    expect(questionsOf(merge({ own: withHero(5), theirs: withHero(6), base: SMALL }))).toMatchObject([
      { text: 'Hero · Attack', options: { own: 'Yours: 5', theirs: 'Arriving: 6' }, answer: 'own' },
    ]);
  });
});

describe('scrolls', () => {
  test('of two fights are both spent, and those of one fight once', () => {
    expect(
      counts(
        merged(
          (pc) => win(pc, 'Crypt'),
          (phone) => win(phone, 'Cave'),
        ).pc,
      ),
    ).toEqual([3, 5, 5]);
    const { pc, plan, notes } = merged(
      (each) => win(each, 'Crypt'),
      (each) => win(each, 'Crypt'),
    );
    expect([counts(pc), plan.diary.length, notes[0].code]).toEqual([[4, 5, 5], 1, 'one-fight']);
  });

  test('that were ticked here are spent by the win there, each once', () => {
    const tickTwo = (pc) => {
      pc.edit(setSpells(variant(pc, 'Crypt'), ['Bless', 'Rage']));
      pc.edit(markCast(variant(pc, 'Crypt'), 2));
    };
    const { pc, plan, questions } = merged(tickTwo, (phone) => win(phone, 'Crypt'));
    expect([counts(pc), names(plan.quests), plan.diary[0].spells, questions]).toEqual([
      [4, 4, 5],
      ['Cave'],
      ['Bless', 'Rage'],
      [],
    ]);
  });

  test('that were cast on quests which were then given up are all spent', () => {
    const giveUp = (id) => (device) =>
      device.edit(markCast(variant(device, id), 1), removeRows('quests', [id]));
    expect(counts(merged(giveUp('Crypt'), giveUp('Cave')).pc)).toEqual([3, 5, 5]);
    expect(counts(merged(giveUp('Crypt'), (phone) => win(phone, 'Crypt')).pc)).toEqual([4, 5, 5]);
  });

  test('that both sides looted add up, and a recount loses what the other side spent', () => {
    const loot = (id) => (device) =>
      device.edit(inSteps([addLoot({ name: 'Fog', count: 1 }, win(device, id))]));
    expect(counts(merged(loot('Crypt'), loot('Cave')).pc)).toEqual([3, 5, 7]);
    const recount = (pc) => pc.edit(changeOwner('spells', 'Bless', { count: 9, name: 'Blessing' }));
    expect(counts(merged(recount, (phone) => win(phone, 'Cave')).pc)).toEqual([8, 5, 5]);
  });
});

test('a count that was lowered by hand beside a fight there is asked about', () => {
  const work = [(pc) => pc.edit(changeOwner('spells', 'Bless', { count: 4 })), (phone) => win(phone, 'Cave')];
  const { pc, questions } = merged(...work);
  expect([questions.length, counts(pc)[0], counts(merged(...work, () => 'own').pc)[0]]).toEqual([1, 3, 4]);
});

describe('rows', () => {
  test('that one side deleted and the other edited stay, with their variants, unless the quest was won', () => {
    const edit = (phone) => phone.edit(changeGroup(RAT, { count: 11 }));
    const kept = merged((pc) => pc.edit(removeRows('quests', ['Crypt'])), edit);
    expect([names(kept.plan.quests), kept.plan.variants.length, kept.notes]).toEqual([
      ['Crypt', 'Cave'],
      2,
      [{ code: 'kept', name: 'Crypt' }],
    ]);
    const won = merged((pc) => win(pc, 'Crypt'), edit);
    expect([names(won.plan.quests), won.questions.length]).toEqual([['Cave'], 1]);
  });

  test('that one side deleted stay deleted, although the other has spent one', () => {
    const { plan } = merged(
      (pc) => pc.edit(removeRows('spells', ['Bless'])),
      (phone) => win(phone, 'Cave'),
    );
    expect(names(plan.spells)).toEqual(['Rage', 'Fog']);
  });

  test('of one name that both added are one, but two numbered quests are two', () => {
    const add = (id, name) => (device) => {
      const address = { quest: id, id };
      device.edit(
        addOwner('spells', id),
        changeOwner('spells', id, { name }),
        addQuest(id, 'Quest 3'),
        addGroup(address),
        changeGroup(address, { name: id }),
      );
      device.edit(setSpells(variant(device, id === 'a' ? 'Crypt' : 'Cave'), [id]));
    };
    const { plan } = merged(add('b', 'Mráz'), add('a', 'Mráz'));
    expect([plan.spells.length, plan.quests.length, plan.variants.map(({ spells }) => spells)]).toEqual([
      4,
      4,
      [['a'], ['a']],
    ]);
  });

  test('an order that both changed is two variants, and a choice of both is asked about', () => {
    const order = (spells) => (device) => {
      device.edit(setSpells(variant(device, 'Crypt'), spells));
      device.edit(chooseVariant(variant(device, 'Crypt')));
    };
    const { plan, questions } = merged(order(['Rage', 'Bless']), order(['Bless', 'Fog']), () => 'own');
    const own = plan.variants.filter(({ quest }) => quest === 'Crypt');
    expect(own.map(({ spells }) => spells.join()).sort()).toEqual(['Bless,Fog', 'Rage,Bless']);
    expect([questions.length, findRow(own, plan.quests[0].chosen).spells]).toEqual([1, ['Rage', 'Bless']]);
  });

  test('the preview tells a loss from a win', () => {
    const [pc, phone] = devicesWith(SMALL);
    win(phone, 'Cave');
    phone.edit(removeRows('items', ['Axe']));
    expect(differencesOf(pc.plan, phone.plan).map(({ text, isLoss }) => `${Number(isLoss)} ${text}`)).toEqual(
      [
        '1 Quests · won, and off the map: Cave',
        '1 Spells · Bless: Own 5 → 4',
        '1 Items · removed: Axe',
        '0 Diary · new: Cave',
      ],
    );
    expect(notesOf(merge({ own: phone.plan, theirs: SMALL, base: SMALL }))).toEqual([
      'Won already, and not brought back: Cave.',
    ]);
  });
});

describe('versions', () => {
  function apart() {
    const [pc, phone] = devicesWith(SMALL);
    pc.edit(setHeroFigure('attack', 7));
    win(phone, 'Cave');
    return { pc, phone, link: phone.send() };
  }

  test('the same arrival twice changes nothing, after a reload too', () => {
    const { pc, link } = apart();
    pc.reload();
    pc.receive(link);
    pc.edit(changeOwner('spells', 'Bless', { count: 5 }));
    pc.reload();
    expect([pc.receive(link).relation, counts(pc), pc.plan.hero.attack]).toEqual(['older', [5, 5, 5], 7]);
  });

  test('a merge is one step to undo, and can then be done again', () => {
    const { pc, link } = apart();
    const before = pc.plan;
    pc.receive(link);
    pc.library.undo();
    expect(pc.plan).toBe(before);
    expect([pc.receive(link).relation, counts(pc)]).toEqual(['mergeable', [4, 5, 5]]);
  });

  test('an edit that is undone after it was sent is undone there too', () => {
    const [pc, phone] = devicesWith(SMALL);
    win(pc, 'Cave');
    phone.receive(pc.send());
    pc.library.undo();
    phone.edit(setHeroFigure('attack', 7));
    phone.receive(pc.send());
    expect([counts(phone), phone.plan.quests.length, phone.plan.hero.attack]).toEqual([[5, 5, 5], 2, 7]);
  });

  test('the overwritten version is among the deleted plans after a reload, and comes back under an id of its own', () => {
    const { pc, link } = apart();
    const before = pc.plan;
    pc.receive(link);
    pc.reload();
    pc.library.restore(pc.tab.state.deleted[0].entry.id);
    expect(pc.plan).toEqual(before);
    expect(new Set(pc.tab.state.entries.map(({ identity }) => identity)).size).toBe(2);
  });

  test('a deleted plan that has arrived again, and a link opened in two tabs at once, share no id', () => {
    const { pc, link } = apart();
    pc.library.remove(pc.tab.planId);
    const late = pc.browser.openTab({ isLate: true });
    pc.receive(link);
    late.library.add(link);
    pc.library.undo();
    const { entries } = pc.browser.reopen();
    expect([entries.length, new Set(entries.map(({ identity }) => identity)).size]).toEqual([3, 3]);
  });

  test('a file that was edited by hand is a later version, wherever it goes first', () => {
    const [pc] = devicesWith(SMALL, 1);
    const phone = new Device();
    phone.receive({ ...pc.send(), note: 'By hand' });
    pc.edit(setHeroFigure('attack', 7));
    pc.receive(phone.send());
    expect([pc.plan.note, pc.plan.hero.attack]).toEqual(['By hand', 7]);
  });

  test('a change that was taken back through a version that never came here is asked about', () => {
    const [pc, phone, tablet] = devicesWith(SMALL, 3);
    phone.edit(setHeroFigure('attack', 7));
    tablet.receive(phone.send());
    tablet.edit(setHeroFigure('defence', 8));
    pc.receive(tablet.send());
    phone.edit(setHeroFigure('attack', 100));
    expect(pc.receive(phone.send()).questions.map(({ key }) => key)).toContain('hero attack');
  });

  test('the last exchange is known however often the plan has been shared since, and the link stays short', async () => {
    const [pc, phone] = devicesWith(loadCase('player'));
    for (let attack = 1; attack < 40; attack++) {
      pc.edit(setHeroFigure('attack', attack));
      pc.send();
    }
    phone.edit(setHeroFigure('defence', 8));
    const { versions, ...bare } = pc.send();
    expect(
      (await writeFragment({ ...bare, versions })).length - (await writeFragment(bare)).length,
    ).toBeLessThanOrEqual(200);
    const links = [phone.send(), pc.send()];
    expect([pc, phone].map((device, place) => device.receive(links[place]))).toMatchObject(
      Array(2).fill({ relation: 'mergeable', questions: [] }),
    );
    expect([pc.plan.hero, phone.plan.hero]).toEqual(Array(2).fill({ attack: 39, defence: 8 }));
  });

  test('with none that both knew, or with damaged ones, nothing is merged', () => {
    const old = readPlanFile(fixture('a4e159e/plan.json'));
    const pc = new Device();
    pc.library.add(old);
    pc.edit(setHeroFigure('attack', 7));
    expect(pc.receive({ ...old, note: 'Edited there' }).relation).toBe('unrelated');
    for (const damage of [() => '[{', (text) => text.replace('"hero"', '"hreo"')]) {
      const { pc: own, link } = apart();
      for (const [key, text] of own.browser.items)
        if (key.includes(':versions:')) own.browser.items.set(key, damage(text));
      expect([own.receive(link).relation, counts(own)]).toEqual(['unrelated', [5, 5, 5]]);
    }
  });

  test('a plan is known again after both were kept, and does not differ by the Recommended of an old link', () => {
    const { pc, link } = apart();
    pc.library.add(link);
    expect(pc.receive(link).relation).toBe('same');
    const [own] = devicesWith(SMALL, 1);
    const { versions: _versions, ...old } = own.send();
    const carried = {
      id: recommendedId('Cave', 1),
      name: 'Recommended',
      quest: 'Cave',
      spells: [],
      items: [],
    };
    const withIt = {
      ...old,
      variants: [...old.variants, carried],
      shown: { quest: 'Cave', variant: carried.id },
    };
    expect(own.receive(withIt).relation).toBe('same');
  });

  test('a merge is refused if the plan has changed since its preview', () => {
    const { pc } = apart();
    expect(() => pc.edit(replacePlan(SMALL, SMALL))).toThrow('changed');
  });
});

describe('monsters and spells for a guild', () => {
  const sender = { ...loadCase('player'), note: 'Secret' };
  const sent = readPlanData(JSON.parse(JSON.stringify(figuresIn(sender, 'Figures'))));

  test('hold no hero, quest, stock, cost or note', () => {
    expect(sent).toMatchObject({ hero: { attack: null }, quests: [], variants: [], abilities: [] });
    expect(new Set(sent.spells.map(({ count, cost }) => `${count} ${cost}`))).toEqual(new Set(['0 1']));
    expect(JSON.stringify(sent)).not.toMatch(/"(note|marks|keep)"/);
  });

  test('give nothing to own, ask about figures that differ, and change nothing the second time', () => {
    const [spell, monster] = [sender.spells[0], sender.quests[0].groups[0]];
    const own = planOf({
      spells: [{ ...spell, id: 'mine', name: spell.name.toUpperCase(), count: 2, cost: 7 }],
      groups: [{ ...monster, marks: undefined, attack: monster.attack + 1 }],
    });
    const result = mergeFigures(own, sent, newId);
    const { spells, items, quests } = readPlanData(result.plan);
    expect(questionsOf(result)).toMatchObject([
      { text: `Bestiary · ${monster.name} · Attack`, answer: 'own' },
    ]);
    expect([spells[0], quests, spells.length]).toEqual([own.spells[0], own.quests, sender.spells.length]);
    expect(spells.slice(1).every(({ count, unpriced }) => count === 0 && unpriced)).toBe(true);
    expect(new Set(items.map(({ owned }) => owned))).toEqual(new Set([false]));
    expect(mergeFigures(result.plan, sent, newId).plan).toEqual(result.plan);
    const taken = mergeFigures(own, sent, newId, { answers: { [result.questions[0].key]: 'theirs' } });
    expect(taken.plan.quests[0].groups[0].attack).toBe(monster.attack);
    expect(mergeFigures(sender, sent, newId)).toMatchObject({ plan: sender, questions: [] });
  });
});
