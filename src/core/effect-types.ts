// What each type of effect does, to which side, in which phase. Other code asks this table, and names no type.
import type { Side, Stage } from './plan.ts';

export type HeroPhase = 'passive-points' | 'gold-points' | 'gold-percent' | 'mixed' | 'last';
export type QuestPhase = 'casting' | 'kills' | 'flight' | 'passive-factors';
export type Phase = HeroPhase | QuestPhase;

/** The phase for a spell of each stage, and for an item, an ability or an advisor. */
type Phases<P extends Phase> = Record<Stage | 'passive', P>;

/** Only what the core can work out is allowed here. */
type EffectRule = { takesTarget: boolean; isForSpellsOnly: boolean } & (
  | { action: 'add' | 'multiply'; side: 'hero'; phases: Phases<HeroPhase> }
  | { action: 'multiply'; side: 'quest'; phases: Phases<QuestPhase> }
  | { action: 'kill' | 'scare'; side: 'quest'; phases: Phases<QuestPhase> }
);

export type Action = EffectRule['action'];

function always<P extends Phase>(phase: P): Phases<P> {
  return { gold: phase, neutral: phase, other: phase, passive: phase };
}

const RULES = {
  'hero-points': {
    action: 'add',
    side: 'hero',
    phases: { gold: 'gold-points', neutral: 'mixed', other: 'mixed', passive: 'passive-points' },
    takesTarget: false,
    isForSpellsOnly: false,
  },
  'hero-percent': {
    action: 'multiply',
    side: 'hero',
    phases: { gold: 'gold-percent', neutral: 'mixed', other: 'last', passive: 'last' },
    takesTarget: true,
    isForSpellsOnly: false,
  },
  'quest-percent': {
    action: 'multiply',
    side: 'quest',
    phases: { ...always('casting'), passive: 'passive-factors' },
    takesTarget: true,
    isForSpellsOnly: false,
  },
  'kill-on-cast': {
    action: 'kill',
    side: 'quest',
    phases: always('casting'),
    takesTarget: true,
    isForSpellsOnly: true,
  },
  'kill-before-fight': {
    action: 'kill',
    side: 'quest',
    phases: always('kills'),
    takesTarget: true,
    isForSpellsOnly: false,
  },
  flee: {
    action: 'scare',
    side: 'quest',
    phases: always('flight'),
    takesTarget: true,
    isForSpellsOnly: false,
  },
} as const satisfies Record<string, EffectRule>;

/** A removal has one figure, the percentage of monsters. The others have an attack and a defence. */
const IS_REMOVAL = {
  add: false,
  multiply: false,
  kill: true,
  scare: true,
} as const satisfies Record<Action, boolean>;

export type EffectType = keyof typeof RULES;
export type RemovalType = {
  [Type in EffectType]: (typeof IS_REMOVAL)[(typeof RULES)[Type]['action']] extends true ? Type : never;
}[EffectType];

export const EFFECT_TYPES = Object.keys(RULES) as EffectType[];

export function ruleOf({ type }: { type: EffectType }): EffectRule {
  return RULES[type];
}

export function isRemovalType(type: EffectType): type is RemovalType {
  return IS_REMOVAL[RULES[type].action];
}

export function addsPoints(effect: { type: EffectType }): boolean {
  return ruleOf(effect).action === 'add';
}

/** Whether the effect is a percentage change, and on the given side if one is given. */
export function multiplies(effect: { type: EffectType }, side?: Side): boolean {
  const rule = ruleOf(effect);
  return rule.action === 'multiply' && rule.side === (side ?? rule.side);
}
