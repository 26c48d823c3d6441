import { SPELL_DEFAULTS } from '../../catalog/sample.ts';
import { type EffectType, isRemovalType } from '../../core/effect-types.ts';
import {
  type Effect,
  type Figure,
  isRemoval,
  type Owner,
  type OwnerList,
  type Plan,
  type Target,
} from '../../core/plan.ts';
import { isTargeted } from '../../core/targets.ts';
import { RANGES } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { duplicateRow } from './rows.ts';

const DEFAULTS = { spells: SPELL_DEFAULTS, items: {}, abilities: { level: 1 }, advisors: { active: true } };

export function ownersOf(plan: Plan, list: OwnerList): Owner[] {
  return plan[list];
}

export function blankEffect(): Effect {
  return { type: 'hero-percent', attack: null, defence: null };
}

export function addOwner(plan: Plan, list: OwnerList, id: string): Owner {
  const owner = { id, name: '', ...DEFAULTS[list], effects: [blankEffect()] };
  ownersOf(plan, list).push(owner);
  return owner;
}

/** A copy of a spell has the same victims ticked. */
export function duplicateOwner(plan: Plan, list: OwnerList, id: string): void {
  const copy = duplicateRow(ownersOf(plan, list), id);
  if (!copy || list !== 'spells') return;
  for (const { marks } of plan.quests.flatMap(({ groups }) => groups))
    if (marks?.includes(id)) marks.push(copy.id);
}

/** Keeps the figures and the target where the new type has a place for them. */
export function withType(effect: Effect, type: EffectType): Effect {
  const { against, note } = effect;
  const kept = { ...(against && type !== 'hero-points' && { against }), ...(note && { note }) };
  if (isRemovalType(type)) return { type, percent: isRemoval(effect) ? effect.percent : null, ...kept };
  const fitting = (figure: Figure): Figure =>
    type !== 'hero-points' && (figure ?? 0) < RANGES.change.min ? null : figure;
  return isRemoval(effect)
    ? { type, attack: null, defence: null, ...kept }
    : { type, attack: fitting(effect.attack), defence: fitting(effect.defence), ...kept };
}

/** Only the word "everyone" widens a targeted effect to all. An emptied target is refused. */
export function setTarget(effect: Effect, target: Target | 'everyone'): void {
  if (target === 'everyone') delete effect.against;
  else if (isTargeted(target)) effect.against = target;
  else if (isTargeted(effect.against)) fail('last-target');
}
