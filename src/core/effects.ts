import { type EffectType, multiplies } from './effect-types.ts';
import { type Arithmetic, factorOf, larger, type Num, smaller } from './numbers.ts';
import {
  type Ability,
  type Advisor,
  isRemoval,
  type Item,
  type Owner,
  type OwnerList,
  type SpellFacts,
  type Stage,
  type Stats,
  type Target,
} from './plan.ts';
import { isTargeted } from './targets.ts';

export interface Source {
  list: OwnerList;
  id: string;
  /** The index among its owner's effects. */
  effect: number;
}

/** An effect that takes part, scaled by level or anointing. Figures that its type lacks are 0. */
export interface Active<N> extends Stats<N> {
  source: Source;
  type: EffectType;
  stage: Stage | 'passive';
  percent: N;
  target: Target | null;
}

function activate<N extends Num<N>>(
  math: Arithmetic<N>,
  list: OwnerList,
  owner: Owner,
  stage: Active<N>['stage'],
  scale: N | null,
): Active<N>[] {
  const scaled = (figure: number | null): N => {
    if (figure === null) throw new RangeError(`Blank figure in ${list} ${owner.id}`);
    return scale ? math.of(figure).times(scale) : math.of(figure);
  };
  return owner.effects.map((effect, index) => {
    const { type, against } = effect;
    const source = { list, id: owner.id, effect: index };
    const target = isTargeted(against) ? against : null;
    let [attack, defence, percent] = [math.zero, math.zero, math.zero];
    if (isRemoval(effect)) percent = smaller(math, scaled(effect.percent), math.of(100));
    else [attack, defence] = [scaled(effect.attack), scaled(effect.defence)];
    if (scale && multiplies(effect)) {
      attack = larger(math, attack, math.of(-100));
      defence = larger(math, defence, math.of(-100));
    }
    return { source, type, stage, target, attack, defence, percent };
  });
}

export function spellEffect<N extends Num<N>>(math: Arithmetic<N>, spell: SpellFacts): Active<N> {
  const scale = spell.anointing ? factorOf(math, math.of(spell.anointing)) : null;
  return activate(math, 'spells', spell, spell.stage, scale)[0]!;
}

export function itemEffects<N extends Num<N>>(math: Arithmetic<N>, item: Item): Active<N>[] {
  return activate(math, 'items', item, 'passive', null);
}

export interface Passives {
  items: readonly Item[];
  abilities: readonly Ability[];
  advisors: readonly Advisor[];
}

export function passiveEffects<N extends Num<N>>(math: Arithmetic<N>, passives: Passives): Active<N>[] {
  return [
    ...passives.items.flatMap((item) => itemEffects(math, item)),
    ...passives.abilities.flatMap((ability) =>
      activate(math, 'abilities', ability, 'passive', math.of(ability.level)),
    ),
    ...passives.advisors.flatMap((advisor) => activate(math, 'advisors', advisor, 'passive', null)),
  ];
}
