// Once the gear and the spells that remove monsters are fixed, every other spell multiplies the ratio by
// nearly the same factor whatever else is cast. A template measures those factors around one known win, and
// can then suggest wins at any prices in microseconds. The core judges each, since the factors are not exact.
import { addsPoints } from '../../core/effect-types.ts';
import type { Odds } from '../../core/evaluate.ts';
import type { Loadout } from '../../core/fight.ts';
import { isRemoval, MAX_CASTS, rowById } from '../../core/plan.ts';
import { isTargeted } from '../../core/targets.ts';
import { roughPriceOf } from './amounts.ts';
import { cheapCover } from './cover.ts';
import { type LoadoutColumn, fits, judged, type Model, type Scrolls, scrollsOf } from './model.ts';

export interface Factor {
  /** What one scroll adds to the logarithm of the ratio. */
  gain: number;
  goesFirst: boolean;
}

export interface Suggestion extends Loadout {
  use: Scrolls;
  price: number;
  /** The logarithm of the ratio that it should have. */
  expected: number;
}

const MOST_NEIGHBOURS = 24;

/** No ratio means that no strength is left to beat. */
export function logRatioOf({ ratio }: Odds): number {
  return ratio === null ? Infinity : Math.log(ratio);
}

function removalsIn({ plan }: Model, { spells, quest }: LoadoutColumn): string[] {
  return spells
    .slice(quest.alreadyCast.length)
    .filter((id) => isRemoval(rowById(plan.spells, id).effects[0]!));
}

/** Columns with the same key share a template. */
export function templateKey(model: Model, column: LoadoutColumn): string {
  return JSON.stringify([column.items, removalsIn(model, column)]);
}

export class Template {
  private readonly removals: Scrolls;
  /** The column's spells after those cast already. */
  private readonly casts: string[];
  private nearby: Template[] | undefined;

  constructor(
    private readonly model: Model,
    /** It need not be a win. */
    private readonly column: LoadoutColumn,
    /** By spell, the factors that all templates of the quest share. */
    private readonly steady: Map<number, Factor>,
    private measured?: readonly Factor[],
  ) {
    this.removals = scrollsOf(model.plan, removalsIn(model, column));
    this.casts = column.spells.slice(column.quest.alreadyCast.length);
  }

  private get factors(): readonly Factor[] {
    return (this.measured ??= this.model.costs.map((_, spell) => this.factorOf(spell)));
  }

  /** The templates with one removal more or fewer, or one for another. They borrow this one's factors. */
  get neighbours(): Template[] {
    return (this.nearby ??= this.nearbyCasts().map(
      (casts) => new Template(this.model, this.judge(casts), this.steady, this.factors),
    ));
  }

  /** A loadout for less than `below` that should reach this logarithm of the ratio. */
  suggest(limits: Scrolls, prices: readonly number[], need: number, below: number): Suggestion | undefined {
    const { removals, column } = this;
    const fixedPrice = roughPriceOf(removals, prices);
    if (fixedPrice >= below || !fits(removals, limits) || !Number.isFinite(logRatioOf(column.odds))) return;
    const { factors } = this;
    const gains = factors.map(({ gain }) => gain);
    const bare = logRatioOf(column.odds) - roughPriceOf(column.use, gains);
    const pieces = gains.flatMap((gain, spell) =>
      gain > 0 ? Array.from({ length: limits[spell]! }, () => ({ spell, gain, price: prices[spell]! })) : [],
    );
    const cover = cheapCover(pieces, need - bare, below - fixedPrice);
    if (!cover) return;
    const use = [...removals];
    for (const { spell } of cover) use[spell]!++;
    const spells = [...column.quest.alreadyCast, ...this.inOrder(use, factors)];
    if (spells.length > MAX_CASTS) return;
    return {
      spells,
      items: column.items,
      use,
      price: roughPriceOf(use, prices),
      expected: bare + roughPriceOf(use, gains),
    };
  }

  /** The column's own spells keep their order, and new ones go before or after them. */
  private inOrder(use: Scrolls, factors: readonly Factor[]): string[] {
    let order = this.casts;
    for (const [spell, { id }] of this.model.plan.spells.entries()) {
      for (let count = this.column.use[spell]!; count > use[spell]!; count--)
        order = order.toSpliced(order.lastIndexOf(id), 1);
      for (let count = this.column.use[spell]!; count < use[spell]!; count++)
        order = factors[spell]!.goesFirst ? [id, ...order] : [...order, id];
    }
    return order;
  }

  private nearbyCasts(): string[][] {
    const { casts, removals, column } = this;
    const spare = this.model.plan.spells
      .filter(
        ({ effects }, spell) => isRemoval(effects[0]!) && removals[spell]! < column.quest.limits[spell]!,
      )
      .map(({ id }) => id);
    const places = [...new Set(removalsIn(this.model, column))].map((id) => casts.lastIndexOf(id));
    return [
      ...places.map((place) => casts.toSpliced(place, 1)),
      ...spare.map((id) => [id, ...casts]),
      ...places.flatMap((place) => spare.map((id) => casts.with(place, id))),
    ].slice(0, MOST_NEIGHBOURS);
  }

  private judge(casts: string[]): LoadoutColumn {
    const { quest, items } = this.column;
    return judged(this.model, quest, { spells: [...quest.alreadyCast, ...casts], items });
  }

  /** A percentage with no target does the same whoever survives, so it is measured once. */
  private factorOf(spell: number): Factor {
    const factor = this.steady.get(spell) ?? this.measure(spell);
    const effect = this.model.plan.spells[spell]!.effects[0]!;
    if (factor.gain !== 0 && !addsPoints(effect) && !isTargeted(effect.against))
      this.steady.set(spell, factor);
    return factor;
  }

  private measure(spell: number): Factor {
    const { casts, column } = this;
    const { id, effects } = this.model.plan.spells[spell]!;
    const effect = effects[0]!;
    // Points do most before the percentages that multiply them.
    const goesFirst = addsPoints(effect);
    if (isRemoval(effect) || column.quest.limits[spell] === 0) return { gain: 0, goesFirst };
    if (casts.includes(id))
      return { gain: -this.changeWith(casts.toSpliced(casts.lastIndexOf(id), 1)), goesFirst };
    // What a targeted spell does may depend on who is still alive.
    const places = isTargeted(effect.against) && this.removals.some(Boolean) ? [true, false] : [goesFirst];
    return places
      .map((isFirst) => ({
        gain: this.changeWith(isFirst ? [id, ...casts] : [...casts, id]),
        goesFirst: isFirst,
      }))
      .reduce((best, next) => (next.gain > best.gain ? next : best));
  }

  private changeWith(casts: string[]): number {
    const change = logRatioOf(this.judge(casts).odds) - logRatioOf(this.column.odds);
    return Number.isFinite(change) ? change : 0;
  }
}
