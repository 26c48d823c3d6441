// The searches that the player asks for, and the question that the cheapest win is asked.
import { dequal } from 'dequal/lite';
import { create } from 'zustand';
import { JobController } from '../../../jobs/controller.ts';
import { PRIORITY } from '../../../jobs/queue.ts';
import type { CheapestRequest, OrderRequest } from '../../../planner/planner.ts';
import { standingOf } from '../../../planner/standing.ts';
import type { Current } from '../../../state/current.ts';
import { cheapestRequest, orderRequest } from '../../../planner/questions.ts';
import type { ShownVariant } from '../../../planner/variants.ts';
import { current, followCurrent } from '../../app-state.ts';
import { showVariant } from '../../variant-actions.ts';
import { openPanel, usePanel } from './panel.ts';

const SECONDS = 30;

export const orderJob = new JobController('order', PRIORITY.asked, true);
export const cheapestJob = new JobController('cheapest', PRIORITY.asked, true);

export function cancelSearch(): void {
  orderJob.cancel();
  cheapestJob.cancel();
}

/** The ids of the spells that the cheapest win must use. They are not stored. */
export type Wishes = readonly string[];

/** By plan and quest. */
export const useWishes = create<Record<string, Wishes>>(() => ({}));

const questKey = ({ planId, quest }: Current): string => `${planId}/${quest?.id}`;

export function wishesFor(shown: Current, all = useWishes.getState()): Wishes {
  return all[questKey(shown)] ?? [];
}

export function wishedRequest(shown: Current, wishes = wishesFor(shown)): CheapestRequest | null {
  const { plan, quest } = shown;
  const request = quest?.groups.length ? cheapestRequest(plan, quest, SECONDS) : null;
  return request && { ...request, insisted: [...wishes], wantsLadder: true };
}

export function shownOrderRequest({ plan, variant }: Current): OrderRequest | null {
  return variant && standingOf(plan, variant).answer && orderRequest(plan, variant, SECONDS);
}

// A search whose question has changed would keep the worker from the advice, even on a sheet that hides its panel.
followCurrent(() => {
  const [order, cheapest] = [orderJob.run, cheapestJob.run];
  if (order?.status === 'running' && !dequal(order.request, shownOrderRequest(current()))) orderJob.cancel();
  if (cheapest?.status === 'running' && !dequal(cheapest.request, wishedRequest(current())))
    cheapestJob.cancel();
});
usePanel.subscribe(({ open }) => open ?? cancelSearch());

export function findBestOrder(variant: ShownVariant): void {
  showVariant(variant);
  const request = orderRequest(current().plan, variant, SECONDS);
  cancelSearch();
  if (request) orderJob.start(request);
  openPanel('order');
}

export function searchCheapest(): void {
  const shown = current();
  const request = wishedRequest(shown);
  cancelSearch();
  if (request)
    cheapestJob.start(request, { known: shown.columns.map(({ spells, items }) => ({ spells, items })) });
}

export function setWish(spellId: string, isInsisted: boolean): void {
  const others = wishesFor(current()).filter((id) => id !== spellId);
  useWishes.setState({ [questKey(current())]: isInsisted ? [...others, spellId] : others });
  searchCheapest();
}

export function findCheapest(): void {
  searchCheapest();
  openPanel('cheapest');
}
