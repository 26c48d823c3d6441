import { type Size, SIZES } from '../core/plan.ts';
import { fold } from '../core/targets.ts';

export type Names = Record<'cs' | 'en', string>;

/** The game's own terms first; then other forms that players write. */
const KINDS: Record<string, readonly [cs: string, en: string, ...others: string[]]> = {
  animal: ['zvířata', 'animals', 'zvíře', 'zvířecí', 'zviera', 'zvieratá'],
  humanoid: ['humanoidi', 'humanoids', 'humanoidní'],
  undead: ['nemrtví', 'undead', 'nemrtvý', 'nemrtvá', 'nemrtvé'],
  insect: ['insekti', 'insects', 'insekt'],
  magical: ['magičtí', 'magical', 'magický', 'magická', 'magické', 'magickí'],
  astral: ['astrálové', 'astrals', 'astrální', 'astráli'],
  dragon: ['draci', 'dragons', 'drak', 'draky'],
  bandit: ['bandité', 'bandits', 'bandita', 'banditi'],
};

const CZECH_SIZES: Record<Size, readonly [cs: string, ...others: string[]]> = {
  tiny: ['drobná', 'drobný', 'drobné'],
  small: ['malá', 'malý', 'malé'],
  medium: ['střední'],
  large: ['velká', 'velký', 'velké'],
  huge: ['obrovská', 'obrovský', 'obrovské'],
  boss: ['boss'],
};

export const KIND_IDS = Object.keys(KINDS);
export const KIND_SPELLINGS = Object.entries(KINDS).flat(2);

const kindIds = new Map(
  Object.entries(KINDS).flatMap(([id, names]) => [id, ...names].map((name) => [fold(name), id])),
);
const sizeIds = new Map([
  ...SIZES.flatMap((id) => [id, ...CZECH_SIZES[id]].map((name) => [fold(name), id] as const)),
  // In Slovak only this size differs by more than its accents.
  ...['stredna', 'stredny', 'stredne'].map((name) => [name, 'medium'] as const),
]);

/** A kind that the player made up keeps its spelling. */
function kindId(text: string): string {
  return kindIds.get(fold(text)) ?? text.trim();
}

export function sizeId(text: string): Size | undefined {
  return sizeIds.get(fold(text));
}

export function distinctKinds(texts: readonly string[]): string[] {
  const ids = texts.map(kindId).filter(Boolean);
  return [...new Map(ids.map((id) => [fold(id), id])).values()];
}

export function kindName(id: string, language: keyof Names): string {
  return Object.hasOwn(KINDS, id) ? KINDS[id]![language === 'cs' ? 0 : 1] : id;
}

/** As an adjective for several monsters. */
export function pluralSizeName(id: Size, language: keyof Names): string {
  return language === 'cs' ? CZECH_SIZES[id].at(-1)! : id;
}

export function sizeName(id: Size, language: keyof Names): string {
  return language === 'cs' ? CZECH_SIZES[id][0] : id;
}
