// The columns of an effect, in a table of spells, items, abilities or advisors.
import { addsPoints, EFFECT_TYPES, type EffectType, ruleOf } from '../../../core/effect-types.ts';
import type { Figure, OwnerList, Stat, Target } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { checkLength, checkText, LIMITS, rangeOfEffect, RANGES } from '../../limits.ts';
import { fail, snippet } from '../../problem.ts';
import { BLANK, readList } from '../texts.ts';
import { findType, targetOf, type TypeWord, wordOption, writeTarget } from '../words.ts';
import {
  checkShare,
  choiceColumn,
  type Column,
  figureColumn,
  noteColumn,
  type Option,
  TYPES,
} from './column.ts';
import { FACT_COLUMNS, kindOptions, sizeOptions } from './monsters.ts';

export function exactly(type: EffectType): TypeWord {
  return { types: [type], isExact: true };
}

/** A plain word such as “hrdina” may mean several types. */
export function typeColumn(list: OwnerList): Column<TypeWord> {
  const isAllowed = (type: EffectType): boolean => list === 'spells' || !ruleOf({ type }).isForSpellsOnly;
  return choiceColumn({
    label: 'column.type',
    headers: [TYPES, 'efekt|effect|pusobi|pusobi na|na koho|acts on|affects|on whom'],
    options: () =>
      EFFECT_TYPES.filter(isAllowed).map((type) => ({
        ...wordOption(type, `type.${type}`, `type.${type}.hint`),
        value: exactly(type),
      })),
    find(text) {
      const word = findType(text);
      if (word && !word.types.some(isAllowed)) fail('spells-only', { value: snippet(text) });
      return word && { ...word, types: word.types.filter(isAllowed) };
    },
    format: ({ types }) => types.map((type) => t(`type.${type}`)).join(', '),
  });
}

export const PERCENT = figureColumn('column.percent', RANGES.percent, [
  '',
  'zabije|procenta|procento|percent|kills',
]);

/** The type gives the figure's range and unit. A dash is 0, and a question mark is not known. */
export function effectFigureColumn(field: Stat | 'percent', type: EffectType): Column<Figure> {
  const { label } = field === 'percent' ? PERCENT : FACT_COLUMNS[field];
  const plain = figureColumn(label, rangeOfEffect({ type }));
  const format: Column<Figure>['format'] = (figure) =>
    figure === null || addsPoints({ type }) ? plain.format(figure) : { percent: figure };
  return {
    ...plain,
    parse(text, context) {
      const figure = plain.parse(text, context) ?? (text === '' || text.includes(BLANK) ? null : 0);
      return addsPoints({ type }) ? figure : checkShare(figure, text, context);
    },
    format,
    write: (figure) => (figure === null ? BLANK : format(figure)),
  };
}

/** An empty target is everyone. */
export function targetColumn(list: OwnerList): Column<Target> {
  const everyone = (): Option<string> => ({
    ...wordOption('everyone', 'target.everyone'),
    isExclusive: true,
  });
  const marked = (): Option<string> => wordOption('marked', 'target.marked', 'target.marked.hint');
  return {
    label: 'column.against',
    kind: 'several',
    headers: [
      'proti|target',
      'proti komu|vs|versus|ciel|jen na|len na|iba na|jen proti|len proti|only vs|only against|only on',
    ],
    options: (ownKinds) => [
      everyone(),
      ...(list === 'spells' ? [marked()] : []),
      ...kindOptions(ownKinds).map((option) => ({ ...option, detail: t('column.kinds') })),
      ...sizeOptions().map((option) => ({ ...option, detail: t('column.size') })),
    ],
    parse(text, { kind }) {
      const otherWords = [everyone(), marked(), ...sizeOptions()].map((option) => option.text);
      const target = targetOf(readList(text), (written) => checkText(kind(written, otherWords)));
      checkLength(target.kinds ?? [], LIMITS.rows);
      return target.marked && list !== 'spells' ? fail('spells-only', { value: marked().text }) : target;
    },
    format: writeTarget,
  };
}

export const EFFECT_NOTE = noteColumn('column.effectNote');
