// Which search panel is open, and the question that the cheapest win is asked.
import { create } from 'zustand';
import type { Variant } from '../../../core/plan.ts';
import {
  cancelSearch,
  isSameRequest,
  SEARCH_SECONDS,
  type SearchName,
  searchStore,
  startSearch,
} from '../../../jobs/searches.ts';
import type { OrderRequest } from '../../../search/best-order.ts';
import type { CheapestRequest } from '../../../search/cheapest.ts';
import type { Current } from '../../../state/current.ts';
import { orderRequest, questRequest } from '../../../state/requests.ts';
import { carriedOn } from '../../../state/stock.ts';
import { variantsOf } from '../../../state/variants.ts';
import { current, library } from '../../app-state.ts';
import { showVariant } from '../../variant-actions.ts';

export type Wish = 'free' | 'insisted' | 'heldBack';

/** By spell id. */
export type Wishes = ReadonlyMap<string, Wish>;

export interface PanelState {
  open: SearchName | null;
  /** Grows with each opening, which brings the panel into view. */
  serial: number;
  /** Null while the field holds no valid chance. */
  chance: number | null;
  underEveryReading: boolean;
  /** By plan and quest. */
  wishes: ReadonlyMap<string, Wishes>;
}

const SURE_WIN = 100;
const NO_WISHES: Wishes = new Map();

export const usePanel = create<PanelState>(() => ({
  open: null,
  serial: 0,
  chance: SURE_WIN,
  underEveryReading: false,
  wishes: new Map(),
}));

function questKey({ planId, quest }: Current): string {
  return `${planId}/${quest?.id}`;
}

export function wishesFor(shown: Current, { wishes }: PanelState): Wishes {
  return wishes.get(questKey(shown)) ?? NO_WISHES;
}

export function cheapestRequest(shown: Current, panel: PanelState): CheapestRequest | null {
  const { plan, quest } = shown;
  const { chance, underEveryReading } = panel;
  if (chance === null) return null;
  const request = quest?.groups.length ? questRequest(plan, quest.id) : null;
  const wished = (wish: Wish): string[] =>
    plan.spells.filter(({ id }) => wishesFor(shown, panel).get(id) === wish).map(({ id }) => id);
  return (
    request && {
      ...request,
      chance,
      underEveryReading,
      seconds: SEARCH_SECONDS,
      insisted: wished('insisted'),
      heldBack: wished('heldBack'),
      wantsLadder: true,
    }
  );
}

export function shownOrderRequest({ plan, variant }: Current): OrderRequest | null {
  return variant && orderRequest(plan, variant, SEARCH_SECONDS);
}

// A search whose question has changed would keep the worker from the advice, even on a sheet that hides its panel.
library.store.subscribe(() => {
  const { order, cheapest } = searchStore.getState();
  const isOutdated =
    (order?.status === 'running' && !isSameRequest(order, shownOrderRequest(current()))) ||
    (cheapest?.status === 'running' &&
      !isSameRequest(cheapest, cheapestRequest(current(), usePanel.getState())));
  if (isOutdated) cancelSearch();
});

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
  if (!request) return cancelSearch();
  const { plan } = current();
  const known = variantsOf(plan, request.quest).map((own) => ({
    spells: carriedOn(plan, own),
    items: own.items,
  }));
  startSearch('cheapest', request, { known });
}

export function setWish(spellId: string, wish: Wish): void {
  const [shown, panel] = [current(), usePanel.getState()];
  searchCheapest({
    wishes: new Map(panel.wishes).set(questKey(shown), new Map(wishesFor(shown, panel)).set(spellId, wish)),
  });
}

export function findCheapest(): void {
  searchCheapest();
  open('cheapest');
}

export function closePanel(): void {
  cancelSearch();
  usePanel.setState(({ chance }) => ({ open: null, chance: chance ?? SURE_WIN }));
}
