// The words in a table's cells: types of effect, colours, targets and the readings of the rules.
import { distinctKinds, KIND_IDS, kindName, sizeId, sizeName } from '../../catalog/terms.ts';
import { addsPoints, EFFECT_TYPES, type EffectType, multiplies, ruleOf } from '../../core/effect-types.ts';
import { type Size, type Stage, STAGES, type Target } from '../../core/plan.ts';
import { fold } from '../../core/targets.ts';
import { language, LANGUAGES } from '../../i18n/language.ts';
import { type AnyWordKey, t } from '../../i18n/all-words.ts';
import type { Option } from './columns/column.ts';
import { type Listed, quote, writeListed } from './texts.ts';

const tidy = (text: string): string => fold(text).replace(/\s+/g, ' ');

export function wordOption<Value extends string>(
  value: Value,
  key: AnyWordKey,
  detail?: AnyWordKey,
): Option<Value> {
  return {
    value,
    text: t(key),
    detail: detail && t(detail),
    aliases: [value, ...LANGUAGES.map((each) => t(key, {}, each))],
  };
}

function isWord(text: string, value: string, key: AnyWordKey): boolean {
  return [value, ...LANGUAGES.map((each) => t(key, {}, each))].some((word) => tidy(word) === tidy(text));
}

const typesWhere = (isMeant: (rule: ReturnType<typeof ruleOf>) => boolean): EffectType[] =>
  EFFECT_TYPES.filter((type) => isMeant(ruleOf({ type })));

export const HERO_TYPES = typesWhere(({ side }) => side === 'hero');
export const POINTS = HERO_TYPES.find((type) => addsPoints({ type }))!;
export const HERO_PERCENT = HERO_TYPES.find((type) => multiplies({ type }))!;
/** The one that an item can have comes first, and is the usual one. */
export const KILL_TYPES = typesWhere(({ action }) => action === 'kill').sort(
  (a, b) => Number(ruleOf({ type: a }).isForSpellsOnly) - Number(ruleOf({ type: b }).isForSpellsOnly),
);

const PLAIN_TYPES: [RegExp, EffectType[]][] = [
  [/^(na )?(hrdin[auy]|hrdinovi|hero|self|sebe|seba|ja|mne|me|myself|posileni|buff)$/, HERO_TYPES],
  [
    /^(na )?(questu?|prisery|nepritel|nepratele|nepriatel|nepriatelia|potvory|monsters|enemy|enemies|oslabeni|oslabenie|debuff)$/,
    typesWhere(({ side, action }) => side === 'quest' && action === 'multiply'),
  ],
  [/^(zabije|zabiji|zabiti|zabijeni|kills?)$/, KILL_TYPES],
  [/^(utek|utece|utecou|zahani|zazene|flees?|flight)$/, typesWhere(({ action }) => action === 'scare')],
];

export interface TypeWord {
  /** What it may mean. */
  types: readonly EffectType[];
  /** It is the planner's own word, which also gives the figures' unit. */
  isExact: boolean;
}

export function findType(text: string): TypeWord | undefined {
  const plain = PLAIN_TYPES.find(([words]) => words.test(tidy(text)));
  if (plain) return { types: plain[1], isExact: false };
  const exact = EFFECT_TYPES.find((type) => isWord(text, type, `type.${type}`));
  return exact && { types: [exact], isExact: true };
}

const STAGE_FORMS: Record<Stage, RegExp> = {
  gold: /^(zlat[aeyo]|gold(en)?)\b/,
  neutral: /^neutr/,
  other: /^(jin[aey]|ostatni|other)$/,
};

export function findStage(text: string): Stage | undefined {
  return STAGES.find((stage) => STAGE_FORMS[stage].test(tidy(text)));
}

// What follows “proti”, and the plurals of sizes. Plan files do not take these forms.
const TARGET_FORMS = new Map(
  Object.entries({
    animal: 'zviratum zvieratam',
    humanoid: 'humanoidum humanoidom',
    undead: 'nemrtvym',
    insect: 'insektum',
    magical: 'magickym',
    astral: 'astralum astralom',
    dragon: 'drakum drakom',
    bandit: 'banditum banditom',
    tiny: 'drobnym drobni',
    small: 'malym mali',
    medium: 'strednim stredni strednym',
    large: 'velkym velci',
    huge: 'obrovskym obrovsti',
    boss: 'bossum bossove bosses',
    everyone:
      'vsem vse vsechny vsetci vsetko vsetky vsetkym obecne vseobecne all any anyone everybody general',
    marked: 'ticked zaskrtnuti oznacene',
  }).flatMap(([id, forms]) => forms.split(' ').map((form) => [form, id])),
);

const AGAINST = /^(proti|na|against|vs\.?)\s+/i;

export function bareTarget(text: string): string {
  return text.replace(AGAINST, '');
}

/** What one word of a target means. It is empty for everyone. */
interface Meaning {
  kind?: string;
  size?: Size;
  isMarked?: true;
}

/** A quoted text is always a kind of the player's own. */
function meaningOf({ text, isQuoted }: Listed): Meaning {
  if (isQuoted) return { kind: text };
  const bare = bareTarget(text);
  const word = TARGET_FORMS.get(tidy(bare)) ?? bare;
  if (isWord(word, 'everyone', 'target.everyone')) return {};
  if (isWord(word, 'marked', 'target.marked')) return { isMarked: true };
  const size = sizeId(word);
  return size ? { size } : { kind: word };
}

export function isKnownTarget(listed: Listed): boolean {
  const { kind } = meaningOf(listed);
  return kind === undefined || KIND_IDS.includes(distinctKinds([kind])[0]!);
}

/** “Velcí draci” is a size and a kind. */
function wordsOf(listed: Listed): Listed[] {
  const words = bareTarget(listed.text)
    .split(' ')
    .map((text) => ({ text, isQuoted: false }));
  return !listed.isQuoted && !isKnownTarget(listed) && words.every(isKnownTarget) ? words : [listed];
}

/** The target that the words name, which is empty for everyone. `readKind` sees each kind as it is written. */
export function targetOf(written: readonly Listed[], readKind: (kind: Listed) => string): Target {
  const listed = written.flatMap(wordsOf);
  const meanings = listed.map(meaningOf);
  const sizes = [...new Set(meanings.flatMap(({ size }) => size ?? []))];
  const kinds = meanings.flatMap(({ kind }, place) =>
    kind === undefined ? [] : readKind({ ...listed[place]!, text: kind }),
  );
  return {
    ...(kinds.length > 0 && { kinds: distinctKinds(kinds) }),
    ...(sizes.length > 0 && { sizes }),
    ...(meanings.some(({ isMarked }) => isMarked) && { marked: true }),
  };
}

export function writeTarget({ kinds = [], sizes = [], marked }: Target): string {
  const kindWords = kinds.map((kind) => {
    const text = kindName(kind, language());
    const listed = { text, isQuoted: false };
    return wordsOf(listed).length === 1 && meaningOf(listed).kind === text ? writeListed(text) : quote(text);
  });
  const words = [
    ...kindWords,
    ...sizes.map((size) => sizeName(size, language())),
    ...(marked ? [t('target.marked')] : []),
  ];
  return words.join(', ') || t('target.everyone');
}
