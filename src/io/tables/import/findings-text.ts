// A merge's questions and notes in words, for the preview and the command.
import { group as groupBy } from 'd3-array';
import { type DiaryLine, SIDES, type Spell, STATS } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { formatFigure } from '../../../i18n/format.ts';
import { listOf } from '../../../i18n/lists.ts';
import type { Merged, Party, Question } from '../../../merge/findings.ts';
import { NAMES_LISTED } from '../describe.ts';
import { recordsOf, type TableRecord } from '../export/records.ts';
import { changedCells, shortName } from './differences.ts';

export interface WordedQuestion {
  key: string;
  text: string;
  options: Record<Party, string>;
  /** Undefined while the player has yet to give one. */
  answer?: Party;
}

function lineRecords({ name, note = '', totals }: DiaryLine): TableRecord[] {
  const figures = STATS.map((stat) => [
    stat,
    totals ? SIDES.map((side) => formatFigure(totals[side][stat])).join(' : ') : '',
  ]);
  return [{ name, note, ...Object.fromEntries(figures) }];
}

function worded({ key, list, quest, rows, answer }: Question, { sides }: Merged): WordedQuestion {
  const { own, theirs } = rows;
  const heading = [t(list === 'diary' ? list : `list.${list}`), quest && shortName(quest)]
    .filter(Boolean)
    .join(', ');
  const name = list === 'hero' || list === 'rules' ? '' : shortName(own ?? theirs!);
  if (!own || !theirs) {
    const isWon = key.startsWith('won ');
    const option = (party: Party): string =>
      t(`merge.${isWon ? 'won' : 'row'}.${rows[party] ? 'stays' : 'goes'}`);
    const text = isWon ? t('merge.won.changed', { name }) : `${heading} · ${name}`;
    return { key, text, options: { own: option('own'), theirs: option('theirs') }, answer };
  }
  if (key.startsWith('recount ')) {
    const option = (party: Party): string => t('table.count', { count: (rows[party] as Spell).count });
    return {
      key,
      text: t('merge.recount', { name }),
      options: { own: option('own'), theirs: option('theirs') },
      answer,
    };
  }
  const cells =
    list === 'diary'
      ? changedCells('rules', lineRecords(own as DiaryLine), lineRecords(theirs as DiaryLine))
      : changedCells(list, recordsOf(list, sides.own, own), recordsOf(list, sides.theirs, theirs));
  const option = (party: Party): string => {
    const value = cells.map(({ was, is }) => (party === 'own' ? was : is)).join('; ');
    return [t(`merge.${party}`), value].filter(Boolean).join(': ');
  };
  const text = [heading, name, cells.map(({ label }) => label).join('; ')].filter(Boolean).join(' · ');
  return { key, text, options: { own: option('own'), theirs: option('theirs') }, answer };
}

export function questionsOf(merged: Merged): WordedQuestion[] {
  return merged.questions.map((question) => worded(question, merged));
}

/** A sentence for each kind of note. A quest that this very merge takes off the map is among the differences. */
export function notesOf({ notes, sides }: Merged): string[] {
  const told = notes.filter(
    ({ code, name }) => code !== 'won' || !sides.own.quests.some((quest) => quest.name === name),
  );
  return Array.from(
    groupBy(told, ({ code }) => code),
    ([code, alike]) => t(`merge.note.${code}`, { names: listOf(alike.map(shortName), NAMES_LISTED) }),
  );
}
