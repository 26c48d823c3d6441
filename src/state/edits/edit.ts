import type { Plan, Target } from '../../core/plan.ts';

/** Something that an edit did besides what was asked. The screen puts it into words. */
export type Remark =
  | { code: 'target-dropped' | 'kind-inherited'; target: Target }
  | { code: 'type-assumed'; text: string; meaning: string }
  | { code: 'cells-unplaced'; count: number }
  /** Those of one code are told together, with a list of their names. */
  | {
      code:
        | 'decimal'
        | 'item-taken-off'
        | 'kind-added'
        | 'monster-corrected'
        | 'monster-differs'
        | 'monster-filled'
        | 'monster-on-map'
        | 'monster-renamed'
        | 'monster-replaced'
        | 'monster-unknown'
        | 'number-in-name'
        | 'other-colour'
        | 'owner-filled'
        | 'owner-replaced'
        | 'row-elsewhere'
        | 'row-kept'
        | 'row-known'
        | 'stat-zeroed';
      name: string;
    }
  | {
      code:
        | 'bestiary-full'
        | 'casts-in-table-order'
        | 'casts-spent'
        | 'diary-full'
        | 'figures-dropped'
        | 'marks-dropped'
        | 'now-points'
        | 'planned-again'
        | 'recommended-chosen'
        | 'removals-reordered'
        | 'several-cast'
        | 'variants-outdated'
        | 'variants-trimmed';
    };

/** What an edit has to tell. Edits show nothing themselves. */
export interface Report {
  /** When the edit counts as made, if not now. */
  edited?: number;
  /** The versions that the plan now builds on, if the edit took in another. */
  versions?: string[];
  remarks: Remark[];
  /** What the screen should turn to. Without a variant, that is the quest's plan. */
  shown?: { questId: string; variantId?: string };
}

declare const brand: unique symbol;

/** A change to a plan. Only `defineEdit` makes one, so every change has a name in this folder. */
export interface Edit {
  readonly [brand]: true;
  /** Changes an immer draft in place. Throws InputError, and the library then keeps none of it. */
  run(this: void, plan: Plan, report: Report): void;
}
