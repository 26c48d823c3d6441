// The words that the planner does not understand, each asked about once for all its cells on every sheet.
import { group as groupBy } from 'd3-array';
import type { ReactNode } from 'react';
import { nearWord } from '../../../catalog/near.ts';
import { kindName } from '../../../catalog/terms.ts';
import type { OwnerList } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { language } from '../../../i18n/language.ts';
import { snippet } from '../../../io/problem.ts';
import type { Subject } from '../../../io/tables/answers.ts';
import { columnOf, isColumn, labelOf, type Role } from '../../../io/tables/columns.ts';
import { type Column, TICK } from '../../../io/tables/columns/column.ts';
import { targetColumn, typeColumn } from '../../../io/tables/columns/effects.ts';
import { lackedRoles } from '../../../io/tables/import/unknown-columns.ts';
import { SIGNS } from '../../../io/tables/row.ts';
import type { Table, Word } from '../../../io/tables/table.ts';
import { NONE, quote } from '../../../io/tables/texts.ts';

const MOST_ASKED = 30;
const UNANSWERED = '…';

interface Meaning {
  value: string;
  label: string;
  aliases?: string[];
}

const said = (value: string): Meaning => ({ value, label: value });

function columnFor(role: Role, list: OwnerList): Column<unknown> | null {
  if (role === 'type') return typeColumn(list);
  if (role === 'against') return targetColumn(list);
  return isColumn(role) ? columnOf(role) : null;
}

/** The meaning whose word the unknown one is a slip for comes first. */
function nearestFirst(text: string, meanings: Meaning[]): Meaning[] {
  const wordsFor = ({ value, label, aliases = [] }: Meaning): string[] =>
    [value, label, ...aliases].flatMap((word) => [word, word.split(' ')[0]!]);
  const near = nearWord(text, meanings.flatMap(wordsFor));
  const meant = meanings.find((each) => near !== undefined && wordsFor(each).includes(near));
  return meant ? [meant, ...meanings.filter((each) => each !== meant)] : meanings;
}

function meaningsOf({ role, subject, doubt }: Word, table: Table, ownKinds: readonly string[]): Meaning[] {
  if (subject.within === 'sign') return SIGNS.map((value) => ({ value, label: t(`table.sign.${value}`) }));
  if (subject.about === 'column')
    return [
      ...(table.id === 'bestiary' && role === 'count' ? [{ value: role, label: t('table.word.count') }] : []),
      ...lackedRoles(table).map((each) => ({ value: each, label: labelOf(table.id, each) })),
      { value: '', label: t('table.ignore') },
    ];
  const column = columnFor(role, table.id === 'spells' ? 'spells' : 'items');
  if (!column?.options)
    return [
      { value: TICK, label: t('table.word.yes') },
      { value: NONE, label: t('table.word.no') },
    ];
  const own = column.options(ownKinds).map(({ text, aliases }) => ({ ...said(text), aliases }));
  // The plain words leave points and percentages to each row's own figures.
  if (role === 'type')
    return [
      { value: 'hero', label: t('table.word.hero'), aliases: ['hrdina'] },
      { value: 'quest', label: t('table.word.quest') },
      ...own,
    ];
  if (subject.within !== 'kinds') return own;
  const near =
    doubt?.details.near === undefined ? [] : [said(kindName(String(doubt.details.near), language()))];
  const kept = { value: quote(subject.text), label: t('table.word.own') };
  const [first, ...others] = nearestFirst(
    subject.text,
    own.filter(({ value }) => value !== near[0]?.value),
  );
  const isNear = near.length === 0 && first !== own[0];
  return isNear ? [first!, kept, ...others] : [...near, kept, first!, ...others];
}

interface Props {
  tables: readonly Table[];
  ownKinds: readonly string[];
  onAnswer(this: void, subject: Subject, meaning: string | null): void;
}

export function Questions({ tables, ownKinds, onAnswer }: Props): ReactNode {
  const uses = tables.flatMap((table) => Array.from(table.words, ([key, word]) => ({ key, word, table })));
  const all = Array.from(groupBy(uses, ({ key }) => key).values(), (alike) => ({
    ...alike[0]!,
    count: alike.reduce((sum, { word }) => sum + word.lines.size, 0),
  }));
  if (all.length === 0) return null;
  // Past the limit, the answered ones make room for those that are still open.
  const open = all.filter(({ word }) => word.meaning === undefined);
  const shown =
    all.length > MOST_ASKED && open.length > 0 ? open.slice(0, MOST_ASKED) : all.slice(0, MOST_ASKED);
  return (
    <fieldset className="questions">
      <legend>{t('table.words')}</legend>
      {shown.map(({ key, word, table, count }) => {
        const { subject, role, meaning } = word;
        const offered = meaningsOf(word, table, ownKinds);
        const meanings = subject.within === 'kinds' ? offered : nearestFirst(subject.text, offered);
        if (meaning !== undefined && !meanings.some(({ value }) => value === meaning))
          meanings.push(said(meaning));
        return (
          <label key={key} className={meaning === undefined ? 'is-open' : undefined}>
            <span>
              {t(subject.within === 'sign' ? 'table.sign' : 'table.word', {
                word: snippet(subject.text),
                count,
              })}{' '}
              <small className="muted" hidden={subject.within === 'sign'}>
                (
                {subject.about === 'column'
                  ? t('table.word.header', { table: t(`list.${table.id}`) })
                  : labelOf(table.id, role)}
                )
              </small>
            </span>
            <select
              value={meaning ?? UNANSWERED}
              onChange={({ target: { value } }) => onAnswer(subject, value === UNANSWERED ? null : value)}
            >
              <option>{UNANSWERED}</option>
              {meanings.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        );
      })}
    </fieldset>
  );
}
