import { findBlanks } from '../core/blanks.ts';
import { type Odds, oddsOf, relativeChange } from '../core/evaluate.ts';
import { fightOf } from '../core/fight.ts';
import type { Plan } from '../core/plan.ts';

export interface NextLevel {
  id: string;
  level: number;
  /** Means over the quests: of the win chance gained, from 0 to 1, and of the ratio's relative change. */
  chanceGain: number;
  ratioGain: number;
}

const NOISE = 1e-12;

/** The one level that helps most over the plan's variants, of which there is one a quest and none has blanks. */
export function bestNextLevel(plan: Plan): NextLevel | null {
  const chanceOf = ({ winningRolls, rolls }: Odds): number => winningRolls / rolls;
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const before = plan.variants.map((variant) => oddsOf(fightOf(plan, variant)));
  const levels = plan.abilities.flatMap((ability, index): NextLevel[] => {
    const level = ability.level + 1;
    const raised = { ...plan, abilities: plan.abilities.with(index, { ...ability, level }) };
    const fights = plan.variants.map((variant) => fightOf(raised, variant));
    if (level > (ability.maxLevel ?? Infinity) || fights.some((fight) => findBlanks(fight).length > 0))
      return [];
    const after = fights.map(oddsOf);
    const chanceGain = mean(after.map((odds, quest) => chanceOf(odds) - chanceOf(before[quest]!)));
    const ratioGain = mean(after.map((odds, quest) => relativeChange(before[quest]!, odds) ?? 0));
    return (chanceGain || ratioGain) > NOISE ? [{ id: ability.id, level, chanceGain, ratioGain }] : [];
  });
  return levels.sort((a, b) => b.chanceGain - a.chanceGain || b.ratioGain - a.ratioGain)[0] ?? null;
}
