import { dequal } from 'dequal/lite';
import { addsPoints, type EffectType, isRemovalType, ruleOf } from '../../core/effect-types.ts';
import {
  type ChangeEffect,
  copyOf,
  type Effect,
  type Figure,
  isRemoval,
  type Owner,
  type OwnerList,
  type Plan,
  type RemovalEffect,
} from '../../core/plan.ts';
import { rangeOfEffect } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { assign, defineEdit, moveElement, rowIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';

/** An effect has no id, so it goes by its owner's id and its place. */
export interface EffectAddress {
  list: OwnerList;
  id: string;
  index: number;
}

function effectsAt(plan: Plan, { list, id, index }: EffectAddress): Effect[] {
  const { effects } = rowIn<Owner>(plan[list], id);
  return index < effects.length ? effects : fail('gone');
}

export function blankEffect(): Effect {
  return { type: 'hero-percent', attack: null, defence: null };
}

export function figuresOf(effect: Effect): Figure[] {
  return isRemoval(effect) ? [effect.percent] : [effect.attack, effect.defence];
}

/** Refuses the steps after it if that place may now hold another effect than the player saw there. */
export function expectEffect(address: EffectAddress, seen: readonly Effect[]): Edit {
  return defineEdit((plan) => {
    const { index } = address;
    const effects = effectsAt(plan, address);
    const isSeen = (effect: Effect): boolean => dequal(snapshot(effect), seen[index]);
    if (isSeen(effects[index]!)) return;
    if (effects.length !== seen.length || effects.some(isSeen) || effects[index]!.type !== seen[index]?.type)
      fail('changed');
  });
}

export function changeEffect(
  address: EffectAddress,
  fields: Partial<Omit<ChangeEffect, 'type'>> | Partial<Omit<RemovalEffect, 'type'>>,
): Edit {
  return defineEdit((plan) => assign<object>(effectsAt(plan, address)[address.index]!, fields));
}

function withType(effect: Effect, type: EffectType): Effect {
  const { against, note } = effect;
  const kept = { ...(against && ruleOf({ type }).takesTarget && { against }), ...(note && { note }) };
  if (isRemovalType(type)) return { type, percent: isRemoval(effect) ? effect.percent : null, ...kept };
  const fitting = (figure: Figure): Figure => ((figure ?? 0) < rangeOfEffect({ type }).min ? null : figure);
  // 40 points are a small bonus, and 40% would be a large one that the player never typed.
  return isRemoval(effect) || (addsPoints(effect) && !addsPoints({ type }))
    ? { type, attack: null, defence: null, ...kept }
    : { type, attack: fitting(effect.attack), defence: fitting(effect.defence), ...kept };
}

/** Keeps the figures and the target where the new type has a place for them. `areFiguresNext`: the same edit goes on to write them. */
export function setEffectType(address: EffectAddress, type: EffectType, areFiguresNext = false): Edit {
  return defineEdit((plan, { remarks }) => {
    const effects = effectsAt(plan, address);
    const before = copyOf(effects[address.index]!);
    if (before.type === type) return;
    const after = withType(before, type);
    effects[address.index] = after;
    const filled = (effect: Effect): number => figuresOf(effect).filter((figure) => figure !== null).length;
    if (!areFiguresNext && filled(after) < filled(before)) remarks.push({ code: 'figures-dropped' });
    else if (!areFiguresNext && addsPoints(after) && filled(after) > 0) remarks.push({ code: 'now-points' });
    if (before.against && !after.against) remarks.push({ code: 'target-dropped', target: before.against });
  });
}

export function addEffect(list: OwnerList, id: string): Edit {
  return defineEdit((plan) => void rowIn<Owner>(plan[list], id).effects.push(blankEffect()));
}

export function duplicateEffect(address: EffectAddress): Edit {
  return defineEdit((plan) => {
    const effects = effectsAt(plan, address);
    effects.splice(address.index, 0, copyOf(effects[address.index]!));
  });
}

export function moveEffect(address: EffectAddress, step: -1 | 1): Edit {
  return defineEdit((plan) => moveElement(effectsAt(plan, address), address.index, address.index + step));
}

export function removeEffect(address: EffectAddress): Edit {
  return defineEdit((plan) => {
    const effects = effectsAt(plan, address);
    if (effects.length === 1) fail('changed');
    effects.splice(address.index, 1);
  });
}
