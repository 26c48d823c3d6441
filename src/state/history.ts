// One plan's undo and redo, as snapshots. Plans share what an edit leaves alone, so these are small.
import type { Plan } from '../core/plan.ts';

const DEPTH = 200;

/** What the screen held beside a plan at some moment: the texts that it had refused, and the recommendation. */
export interface ScreenState {
  restore(this: void): void;
  isCurrent(this: void): boolean;
}

export interface Snapshot {
  plan: Plan;
  edited: number;
  /** Set on a merge, whose Undo also forgets what had arrived. */
  versions?: string[];
  screen?: ScreenState;
  /** What was on screen when the edit was made. */
  questId?: string;
  variantId?: string;
  /** Orders the steps of all plans and the deletions of plans, and names one step. */
  serial: number;
}

export interface History {
  past: readonly Snapshot[];
  future: readonly Snapshot[];
}

export const NO_HISTORY: History = { past: [], future: [] };

let lastSerial = 0;

export function nextSerial(): number {
  return ++lastSerial;
}

export function remember({ past }: History, before: Omit<Snapshot, 'serial'>): History {
  return { past: [...past.slice(1 - DEPTH), { ...before, serial: nextSerial() }], future: [] };
}

export interface Move {
  history: History;
  to: Snapshot;
}

export type Present = Pick<Snapshot, 'plan' | 'edited' | 'versions' | 'screen'>;

function inPlaceOf(step: Snapshot, now: Present): Snapshot {
  return { ...step, ...now, versions: step.versions && now.versions };
}

export function stepBack({ past, future }: History, now: Present): Move | null {
  const to = past.at(-1);
  return to ? { to, history: { past: past.slice(0, -1), future: [...future, inPlaceOf(to, now)] } } : null;
}

export function stepForward({ past, future }: History, now: Present): Move | null {
  const to = future.at(-1);
  if (!to) return null;
  return {
    to,
    history: {
      past: [...past, { ...inPlaceOf(to, now), serial: nextSerial() }],
      future: future.slice(0, -1),
    },
  };
}
