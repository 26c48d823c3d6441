// Which search panel is open, and the question that the cheapest win is asked.
import { create } from 'zustand';
import type { Variant } from '../../../core/plan.ts';
import type { CheapestRequest } from '../../../search/cheapest.ts';
import type { Current } from '../../../state/current.ts';
import { orderRequest, searchablePlan } from '../../../state/requests.ts';
import { cancelSearch, SEARCH_SECONDS, type SearchName, startSearch } from '../../../jobs/searches.ts';
import { current } from '../../app-state.ts';
import { showVariant } from '../../fight/actions.ts';

export type Wish = 'free' | 'insisted' | 'heldBack';

export interface PanelState {
  open: SearchName | null;
  /** Grows with each opening, which brings the panel into view. */
  serial: number;
  chance: number;
  underEveryReading: boolean;
  topsUp: boolean;
  /** By spell id. */
  wishes: ReadonlyMap<string, Wish>;
}

export const usePanel = create<PanelState>(() => ({
  open: null,
  serial: 0,
  chance: 100,
  underEveryReading: false,
  topsUp: true,
  wishes: new Map(),
}));

export function cheapestRequest(
  { plan, variant }: Current,
  { chance, underEveryReading, topsUp, wishes }: PanelState,
): CheapestRequest | null {
  if (!variant) return null;
  const alreadyCast = topsUp ? variant.spells.slice(0, variant.alreadyCast ?? 0) : [];
  const searchable = searchablePlan(plan, variant.quest, alreadyCast);
  const wished = (wish: Wish): string[] =>
    plan.spells.filter(({ id }) => wishes.get(id) === wish).map(({ id }) => id);
  const asked = {
    quest: variant.quest,
    chance,
    seconds: SEARCH_SECONDS,
    alreadyCast,
    insisted: wished('insisted'),
    heldBack: wished('heldBack'),
    underEveryReading,
    wantsLadder: true,
  };
  return searchable && { plan: searchable, ...asked };
}

function open(name: SearchName): void {
  usePanel.setState(({ serial }) => ({ open: name, serial: serial + 1 }));
}

export function findBestOrder(variant: Variant): void {
  showVariant(variant);
  const request = orderRequest(current().plan, variant, SEARCH_SECONDS);
  if (request) startSearch('order', request);
  open('order');
}

export function searchCheapest(change: Partial<PanelState> = {}): void {
  usePanel.setState(change);
  const request = cheapestRequest(current(), usePanel.getState());
  if (request) startSearch('cheapest', request);
}

export function findCheapest(): void {
  searchCheapest();
  open('cheapest');
}

export function closePanel(): void {
  cancelSearch();
  usePanel.setState({ open: null });
}
