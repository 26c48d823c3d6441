// A plan's id and time, and what follows from them when it arrives again.
import { describe, expect, test } from 'vitest';
import { reachOf, readFragment } from '../../src/io/link.ts';
import { linkIn } from '../../src/io/link-text.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { readRecord } from '../../src/io/record.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { openEntry, outgoing, storedEntry } from '../../src/state/entry.ts';
import { sharedFight } from '../../src/state/sharing.ts';
import { fixture, loadCase, problemFrom } from './helpers.ts';
import { Browser } from './tabs.ts';

const sentBy = (tab) => readPlanData(JSON.parse(JSON.stringify(outgoing(openEntry(tab.state)))));

function twoDevices() {
  const browser = new Browser();
  const [pc, phone] = [browser.openTab(), new Browser().openTab()];
  pc.library.add(loadCase('player'));
  phone.library.add(sentBy(pc));
  return { browser, pc, phone };
}

describe('id and modified', () => {
  test('stay over a trip and a reload, and the time follows edits and Undo', () => {
    const { browser, pc, phone } = twoDevices();
    const first = sentBy(pc);
    expect(sentBy(phone)).toEqual(first);
    pc.edit(setHeroFigure('attack', 1));
    const second = sentBy(pc);
    expect([second.id, second.modified > first.modified]).toEqual([first.id, true]);
    pc.library.undo();
    expect(sentBy(browser.reload(pc))).toEqual(first);
  });

  test('a duplicate and a kept copy get new ids, and a fight has none', () => {
    const { pc } = twoDevices();
    const first = sentBy(pc);
    pc.library.add(openEntry(pc.state).plan);
    pc.library.add(first);
    expect(new Set(pc.state.entries.map(({ identity }) => identity)).size).toBe(pc.state.entries.length);
    expect(Object.keys(sharedFight(first, first.variants[0], []))).not.toContain('id');
  });

  test('a record of an earlier release has the same id in every tab, and two edited examples differ', () => {
    const record = readRecord(JSON.parse(fixture('f730fec/record.json').toString()));
    expect(outgoing(storedEntry('a', 'key', record))).toMatchObject({
      id: 'key',
      modified: new Date(record.modified).toISOString(),
    });
    const [one, other] = [1, 2].map(
      (modified) => storedEntry('a', 'sample', { ...record, modified }).identity,
    );
    expect(one).not.toBe(other);
  });

  test('a time is read in either notation, and anything else is refused', () => {
    const read = (modified) => readPlanData({ ...loadCase('player'), modified }).modified;
    expect([read(1e12), read('2001-09-09T03:46:40+02:00')]).toEqual(
      Array(2).fill('2001-09-09T01:46:40.000Z'),
    );
    for (const bad of ['yesterday', '2026-13-45', 1e300, true])
      expect(problemFrom(() => read(bad))).toMatchObject({ code: 'not-a-date', place: 'modified' });
  });
});

describe('a link in text', () => {
  const hash = `#${fixture('f730fec/link.txt').toString().trim()}`;

  test.each([
    `see (https://example.com/beta/?a=1${hash}).`,
    `[12:01] Eva:\t<http://127.0.0.1:4712/${hash}>, ok?\nthanks`,
    `https://example.com/out?to=${encodeURIComponent(`https://example.org/${hash}`)}&x=1`,
  ])('is found: %#', (text) => expect(linkIn(text)).toBe(hash));

  test('opens with closing marks after it, and not when it is cut short', async () => {
    expect(await readFragment(`${hash}).%22`)).toEqual(await readFragment(hash));
    await expect(readFragment(`${hash.slice(0, -9)}…`)).rejects.toThrow('damaged-link');
  });

  test('is not looked for in a table', () => {
    expect(linkIn(`name\tnote\nWolf\thttps://example.com/${hash}`)).toBeUndefined();
  });

  test('reaches only so far from a local address', () => {
    const hosts = [
      'localhost',
      '127.0.0.1',
      '[::1]',
      '192.168.1.7',
      '172.20.0.1',
      'pc.local',
      'example.com',
      '172.32.0.1',
      '127.example.com',
    ];
    expect(hosts.map((host) => reachOf(host) ?? 'all').join(' ')).toBe(
      'computer computer computer network network network all all all',
    );
  });
});
