// The one place that counts scrolls: owned, cast, reserved, kept and free.
import { index } from 'd3-array';
import { cached } from '../core/cached.ts';
import { carriedOn } from '../core/casts.ts';
import {
  countsOf,
  findRow,
  type Plan,
  type Quest,
  rewardOf,
  type Spell,
  timesIn,
  type Variant,
} from '../core/plan.ts';
import type { QuestLoadout } from '../search/evening/types.ts';
import type { FreeSpell } from '../search/question.ts';
import { chosenIn } from './variants.ts';

/** The scrolls that one quest asks for, as an id for each. */
export interface Claim {
  quest: string;
  cast: readonly string[];
  /** Those that its loadout has yet to cast. */
  reserved: readonly string[];
  /** Where two claims want one scroll, the higher rank gets it. A rank of 0 reserves nothing. */
  rank: number;
}

/** How many scrolls of one spell a quest holds. */
export interface Holding {
  quest: string;
  cast: number;
  reserved: number;
}

export interface Shortage {
  spell: Spell;
  missing: number;
  /** The other quests that hold some of it. */
  holders: Holding[];
}

const spellsById = cached((spells: readonly Spell[]) => index(spells, ({ id }) => id));

type Casts = Pick<Variant, 'quest' | 'spells'>;

/** A fight that has begun goes before any other, and then the greater reward does. */
export function rankOf(quest: Quest): number {
  return quest.cast?.length ? Number.MAX_VALUE : rewardOf(quest);
}

/** A claim for each quest. Only a chosen variant reserves scrolls, and a recommendation never does. */
export function claimsOf(plan: Plan): Claim[] {
  return plan.quests.map((quest) => {
    const { id, cast = [] } = quest;
    return {
      quest: id,
      cast,
      reserved: chosenIn(plan, quest)?.spells.slice(cast.length) ?? [],
      rank: rankOf(quest),
    };
  });
}

export class Stock {
  private readonly spells: readonly Spell[];
  /** Each with only the scrolls that it got. */
  private claims = new Map<string, Claim>();
  private left: Map<string, number>;
  /** The scrolls that chosen variants ask for and do not get. */
  private lacked: string[] = [];

  /** The claims that can be met in full go first. The others then hold what is left of their scrolls. */
  constructor({ spells, claims }: { spells: readonly Spell[]; claims: readonly Claim[] }) {
    this.spells = spells;
    this.left = new Map(spells.map(({ id, count }) => [id, count]));
    for (const claim of claims) {
      this.claims.set(claim.quest, { ...claim, reserved: [] });
      this.add(claim.cast, -1);
    }
    const unmet: Claim[] = [];
    for (const claim of claims.filter(({ rank }) => rank > 0).sort((a, b) => b.rank - a.rank)) {
      if (this.within(claim.reserved).length < claim.reserved.length) unmet.push(claim);
      else this.reserve({ id: claim.quest, spells: [...claim.cast, ...claim.reserved] });
    }
    for (const { quest, cast, reserved } of unmet) {
      const granted = this.within(reserved);
      this.lacked.push(...carriedOn(granted, reserved).slice(granted.length));
      this.reserve({ id: quest, spells: [...cast, ...granted] });
    }
  }

  /** The loadout takes the place of what its quest had reserved. */
  reserve({ id, spells }: Omit<QuestLoadout, 'items'>): void {
    const claim = this.claimOf(id);
    const reserved = spells.slice(claim.cast.length);
    this.add(claim.reserved, 1);
    this.add(reserved, -1);
    this.claims.set(id, { ...claim, reserved });
  }

  /** A copy in which these loadouts are reserved too. */
  with(loadouts: readonly QuestLoadout[]): Stock {
    const copy = new Stock({ spells: this.spells, claims: [] });
    [copy.claims, copy.left, copy.lacked] = [new Map(this.claims), new Map(this.left), this.lacked];
    for (const loadout of loadouts) copy.reserve(loadout);
    return copy;
  }

  /** The scrolls that no quest holds. Below 0 when more are held than owned. */
  leftOf(spellId: string): number {
    return this.left.get(spellId) ?? 0;
  }

  /** How many scrolls must be got before one more is free: those that chosen variants and casts lack. */
  deficitOf(spellId: string): number {
    return timesIn(this.lacked, spellId) + Math.max(0, -this.leftOf(spellId));
  }

  /** How many more scrolls the quest can cast: those reserved for it, and those left. With no quest, only the latter. */
  freeFor(questId: string | null, spellId: string): number {
    return Math.max(0, this.leftOf(spellId) + timesIn(this.claimOf(questId).reserved, spellId));
  }

  /** How many of the quest's free scrolls a search may use. */
  offeredTo(questId: string | null, spellId: string): number {
    const { keep = 0, unpriced } = spellsById(this.spells).get(spellId) ?? {};
    return unpriced ? 0 : Math.max(0, this.freeFor(questId, spellId) - keep);
  }

  /** How many casts of the spell a fight of this quest can have, with those that are made already. */
  usableFor(questId: string, spellId: string): number {
    return timesIn(this.claimOf(questId).cast, spellId) + this.freeFor(questId, spellId);
  }

  /** The spells as a search takes them. */
  spellsFor(questId: string | null): FreeSpell[] {
    return this.spells.map(({ count: _count, keep: _keep, unpriced: _unpriced, ...spell }) => ({
      ...spell,
      free: this.offeredTo(questId, spell.id),
    }));
  }

  heldBy(questId: string): string[] {
    const { cast, reserved } = this.claimOf(questId);
    return [...cast, ...reserved];
  }

  holdersOf(spellId: string): Holding[] {
    return Array.from(this.claims.values(), ({ quest, cast, reserved }) => ({
      quest,
      cast: timesIn(cast, spellId),
      reserved: timesIn(reserved, spellId),
    })).filter(({ cast, reserved }) => cast + reserved > 0);
  }

  /** The scrolls that these casts need and cannot have. What a search proposes cannot have the kept ones either. */
  shortagesFor({ quest, spells }: Casts, isProposed = false): Shortage[] {
    return [...countsOf(spells)].flatMap(([id, needs]) => {
      const free = isProposed ? this.offeredTo(quest, id) : this.freeFor(quest, id);
      const missing = needs - timesIn(this.claimOf(quest).cast, id) - free;
      const spell = missing > 0 ? findRow(this.spells, id) : undefined;
      return spell
        ? { spell, missing, holders: this.holdersOf(id).filter((each) => each.quest !== quest) }
        : [];
    });
  }

  /** The spells that these casts would lack even if every reservation were overruled. */
  unownedIn(casts: Casts): Spell[] {
    return this.shortagesFor(casts).flatMap(({ spell, holders }) => {
      const castElsewhere = holders.reduce((sum, { cast }) => sum + cast, 0);
      return timesIn(casts.spells, spell.id) > spell.count - castElsewhere ? spell : [];
    });
  }

  private claimOf(questId: string | null): Claim {
    return this.claims.get(questId ?? '') ?? { quest: questId ?? '', cast: [], reserved: [], rank: 0 };
  }

  /** Those of the scrolls that are left. */
  private within(spells: readonly string[]): string[] {
    return spells.filter((id, place) => timesIn(spells.slice(0, place), id) < this.leftOf(id));
  }

  private add(spells: readonly string[], each: number): void {
    for (const id of spells) this.left.set(id, this.leftOf(id) + each);
  }
}

/** The plan must be immutable, as a draft's snapshot is. */
export const stockOf = cached(
  (plan: Plan): Omit<Stock, 'reserve'> => new Stock({ spells: plan.spells, claims: claimsOf(plan) }),
);
