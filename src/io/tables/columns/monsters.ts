// The columns of a quest's monsters and of the bestiary.
import { distinctKinds, KIND_IDS, kindName, sizeId, sizeName } from '../../../catalog/terms.ts';
import {
  type Fact,
  FACTS,
  type Figure,
  type Group,
  type Monster,
  type Size,
  SIZES,
} from '../../../core/plan.ts';
import { language, LANGUAGES } from '../../../i18n/language.ts';
import { t } from '../../../i18n/words.ts';
import { checkLength, checkText, LIMITS, RANGES } from '../../limits.ts';
import type { SheetCell } from '../sheet.ts';
import { NONE, readList, writeListed } from '../texts.ts';
import {
  choiceColumn,
  type Column,
  type FieldColumn,
  figureColumn,
  holding,
  NAME,
  type Option,
  PIECES,
  readTick,
  tickColumn,
  TIMES,
  TYPES,
} from './column.ts';

export function kindOptions(ownKinds: readonly string[]): Option<string>[] {
  return distinctKinds([...KIND_IDS, ...ownKinds]).map((kind) => ({
    value: kind,
    text: writeListed(kindName(kind, language())),
    aliases: [kind, ...LANGUAGES.map((each) => kindName(kind, each))],
  }));
}

export function sizeOptions(): Option<Size>[] {
  return SIZES.map((size) => ({
    value: size,
    text: sizeName(size, language()),
    aliases: LANGUAGES.map((each) => sizeName(size, each)),
  }));
}

function kindsText(kinds: readonly string[] = []): string {
  return kinds.map((kind) => writeListed(kindName(kind, language()))).join(', ');
}

const FACT_CELLS: { [Each in Fact]: Column<Monster[Each]> } = {
  attack: figureColumn('column.attack', RANGES.amount, ['', 'att|atk|u|ut']),
  defence: figureColumn('column.defence', RANGES.amount, ['defense', 'def|obr|o']),
  kinds: {
    label: 'column.kinds',
    kind: 'several',
    headers: ['druhy|kinds', `${TYPES}|rasa|race`],
    options: kindOptions,
    parse(text, { kind }) {
      const kinds = distinctKinds(readList(text).map((each) => checkText(kind(each, []))));
      checkLength(kinds, LIMITS.rows);
      return kinds.length > 0 ? kinds : undefined;
    },
    format: kindsText,
    write: (kinds) => kindsText(kinds) || NONE,
  },
  size: choiceColumn<Size | undefined>({
    label: 'column.size',
    headers: ['', 'velkost|vel'],
    options: () => [...sizeOptions(), { value: undefined, text: t('size.unknown') }],
    none: { value: undefined },
    find: sizeId,
    format: (size) => (size ? sizeName(size, language()) : ''),
  }),
};

/** A column for each fact of a monster. The grid, the form, the import and the export list what stands here. */
export const FACT_COLUMNS = Object.fromEntries(
  FACTS.map((fact) => [fact, holding<Monster, unknown>(fact, FACT_CELLS[fact] as Column<unknown>)]),
) as { [Each in Fact]: FieldColumn<Monster, Monster[Each]> };

export const MONSTER_NAME: Column<string> = { ...NAME, label: 'column.monster' };
export const COUNT = holding<Group, Figure>(
  'count',
  figureColumn('column.count', RANGES.count, ['', `pocet priser|${PIECES}`], TIMES),
);

/** In a spell's column, `†200` says that the player saw it kill 200 of the group. */
export const KILLED = '†';

export function killedIn(cell: SheetCell): number | undefined {
  const digits = new RegExp(`^${KILLED} ?(\\d{1,9})$`).exec(typeof cell === 'string' ? cell.trim() : '')?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** There is one for each spell that hits ticked monsters. */
export const MARK: Column<boolean> = {
  ...tickColumn('column.mark'),
  parse: (text) => readTick(String(killedIn(text) ?? text)),
};
