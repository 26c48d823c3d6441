// The columns of a spell, an item, an ability or an advisor, besides those of its effects.
import { SPELL_DEFAULTS } from '../../../catalog/sample.ts';
import {
  type Ability,
  type Advisor,
  type Figure,
  isOwned,
  type Item,
  type Spell,
  type Stage,
  STAGES,
} from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { checkText, RANGES } from '../../limits.ts';
import { mayBeShare } from '../sheet.ts';
import { NONE, readName, saysNone, writeName } from '../texts.ts';
import { findStage, wordOption } from '../words.ts';
import {
  checkShare,
  choiceColumn,
  type Column,
  type FieldColumn,
  figureColumn,
  holding,
  PIECES,
  readTick,
  tickColumn,
  TIMES,
} from './column.ts';

/** The place of a cast that is only ticked. */
export const ANY_PLACE = Infinity;

/** A spell's places in the cast order, from 1. */
const cast: Column<number[]> = {
  label: 'column.cast',
  kind: 'check',
  parse(text) {
    const places = text.replace(/(?<=\d)(st|nd|rd|th)\b/g, '');
    if (/^[\d\s&.,;+]+$/.test(places)) return (places.match(/\d+/g) ?? []).map(Number).filter(Boolean);
    return readTick(text) ? [ANY_PLACE] : [];
  },
  format: (places) => (places.length === 1 ? places[0]! : places.join(' & ')),
};

const stage = choiceColumn<Stage>({
  label: 'column.stage',
  headers: ['color|stage|skupina|group', 'farba|skola|zivel|school|element'],
  options: () => STAGES.map((each) => wordOption(each, `stage.${each}`, `stage.${each}.hint`)),
  none: { value: 'other' },
  find: findStage,
  otherwise({ assume }) {
    assume('other-colour');
    return 'other';
  },
  format: (each) => t(`stage.${each}`),
});

const slot: Column<string | undefined> = {
  label: 'column.slot',
  kind: 'text',
  headers: ['misto', 'pozice|umisteni|position|kam|kde|where|miesto|umiestnenie|cast tela|body part|worn on'],
  parse: (text) => (saysNone(text) ? undefined : checkText(readName(text)) || undefined),
  format: (name) => name ?? '',
  write: (name) => (name ? writeName(name) : NONE),
};

const maxLevel: Column<Figure> = {
  ...figureColumn('column.maxLevel', RANGES.count, ['max lvl|max uroven', 'max']),
  write: (level) => level ?? NONE,
};

// “200 Kč”, “lvl 2”, “3/5”. Other letters beside a cost may change it, as in “5 tisíc”, or be a slip, as in “5oo”.
const MONEY =
  /^\p{Sc}\s*|(?<=\d)(,-)?\s*(\p{Sc}|k[čc]|czk|(eur|korun|minc|coin|z[lł]|drahokam|gem)\p{L}*|g(old)?|gp)?\.?$/iu;
const LEVELS = /^(lvl?|level)\.?\s*|(?<=\d)\.?\s*(lvl?|level|(\/|z|of) ?\d+)?$/i;

const cost: FieldColumn<Spell, Figure> = {
  ...figureColumn('column.cost', RANGES.amount, ['price', 'cena za kus|cena za ks'], MONEY),
  get: (spell) => (spell.unpriced ? null : spell.cost),
  set: (figure) => (figure === null ? { unpriced: true } : { cost: figure, unpriced: undefined }),
};

const keep: FieldColumn<Spell, Figure> = {
  ...figureColumn('column.keep', RANGES.count, undefined, TIMES),
  get: (spell) => spell.keep ?? 0,
  set: (count) => ({ keep: count || undefined }),
  write: (count) => count || '',
};

const notOwned: FieldColumn<Item, boolean> = {
  ...tickColumn('column.notOwned'),
  get: (item) => !isOwned(item),
  set: (isLacked) => ({ owned: isLacked ? false : undefined }),
};

const plainAnointing = figureColumn('column.anointing', RANGES.share);
const anointing: Column<Figure> = {
  ...plainAnointing,
  parse: (text, context) => checkShare(plainAnointing.parse(text, context), text, context),
  format: (percent) => (percent && mayBeShare(percent) ? { percent } : plainAnointing.format(percent)),
  write: undefined,
};

const owned = figureColumn(
  'column.owned',
  RANGES.count,
  ['owned', `pocet|count|skladem|zasoba|stock|${PIECES}`],
  TIMES,
);
const maxPerFight = figureColumn('column.maxPerFight', RANGES.count, ['za boj|per fight|max per fight']);
const level = figureColumn('column.level', RANGES.count, ['lvl|uroven', 'lv|stupen|rank'], LEVELS);

export const OWNER_COLUMNS = {
  cast,
  stage: holding<Spell, Stage>('stage', stage),
  owned: holding<Spell, Figure>('count', owned, 0),
  keep,
  cost,
  maxPerFight: holding<Spell, Figure>('maxPerFight', maxPerFight, SPELL_DEFAULTS.maxPerFight),
  anointing: holding<Spell, Figure>('anointing', anointing, 0),
  worn: tickColumn('column.worn', ['', 'nosim|nasazeno|equipped']),
  slot: holding<Item, string | undefined>('slot', slot, undefined),
  notOwned,
  level: holding<Ability, Figure>('level', level, 0),
  maxLevel: holding<Ability, Figure>('maxLevel', maxLevel, undefined),
  active: holding<Advisor, boolean>('active', tickColumn('column.active', ['', 'najaty|najat|mam|hired'])),
};
