// The one place that counts scrolls: owned, cast, reserved and free.
import { cached } from '../core/cached.ts';
import { countsOf, findRow, type Plan, type Spell, timesIn, type Variant } from '../core/plan.ts';
import type { QuestLoadout } from '../search/evening/types.ts';
import type { FreeSpell } from '../search/question.ts';
import { chosenIn } from './variants.ts';

/** The scrolls that one quest holds, as an id for each. */
export interface Claim {
  quest: string;
  cast: readonly string[];
  /** Those that its loadout has yet to cast. */
  reserved: readonly string[];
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

type Casts = Pick<Variant, 'quest' | 'spells'>;

/** A claim for each quest. Only a chosen variant reserves scrolls, and a recommendation never does. */
export function claimsOf(plan: Plan): Claim[] {
  return plan.quests.map((quest) => {
    const { id, cast = [] } = quest;
    return { quest: id, cast, reserved: chosenIn(plan, quest)?.spells.slice(cast.length) ?? [] };
  });
}

export class Stock {
  private readonly spells: readonly Spell[];
  private readonly claims = new Map<string, Claim>();
  private readonly left: Map<string, number>;

  constructor({ spells, claims }: { spells: readonly Spell[]; claims: Iterable<Claim> }) {
    this.spells = spells;
    this.left = new Map(spells.map(({ id, count }) => [id, count]));
    for (const claim of claims) {
      this.claims.set(claim.quest, claim);
      this.add([...claim.cast, ...claim.reserved], -1);
    }
  }

  /** The loadout takes the place of what its quest had reserved. */
  reserve({ id, spells }: QuestLoadout): void {
    const claim = this.claimOf(id);
    const reserved = spells.slice(claim.cast.length);
    this.add(claim.reserved, 1);
    this.add(reserved, -1);
    this.claims.set(id, { ...claim, reserved });
  }

  /** A copy in which these loadouts are reserved too. */
  with(loadouts: readonly QuestLoadout[]): Stock {
    const copy = new Stock({ spells: this.spells, claims: this.claims.values() });
    for (const loadout of loadouts) copy.reserve(loadout);
    return copy;
  }

  /** The scrolls that no quest holds. Below 0 when more are held than owned. */
  leftOf(spellId: string): number {
    return this.left.get(spellId) ?? 0;
  }

  /** How many more scrolls the quest can cast: those reserved for it, and those left. With no quest, only the latter. */
  freeFor(questId: string | null, spellId: string): number {
    return Math.max(0, this.leftOf(spellId) + timesIn(this.claimOf(questId).reserved, spellId));
  }

  /** How many casts of the spell a fight of this quest can have, with those that are made already. */
  usableFor(questId: string, spellId: string): number {
    return timesIn(this.claimOf(questId).cast, spellId) + this.freeFor(questId, spellId);
  }

  /** The spells as a search takes them. */
  spellsFor(questId: string | null): FreeSpell[] {
    return this.spells.map(({ count: _count, ...spell }) => ({
      ...spell,
      free: this.freeFor(questId, spell.id),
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

  /** The scrolls that these casts need and cannot have. */
  shortagesFor({ quest, spells }: Casts): Shortage[] {
    return [...countsOf(spells)].flatMap(([id, needs]) => {
      const missing = needs - this.usableFor(quest, id);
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
    return this.claims.get(questId ?? '') ?? { quest: questId ?? '', cast: [], reserved: [] };
  }

  private add(spells: readonly string[], each: number): void {
    for (const id of spells) this.left.set(id, this.leftOf(id) + each);
  }
}

/** The plan must be immutable, as a draft's snapshot is. */
export const stockOf = cached(
  (plan: Plan): Omit<Stock, 'reserve'> => new Stock({ spells: plan.spells, claims: claimsOf(plan) }),
);
