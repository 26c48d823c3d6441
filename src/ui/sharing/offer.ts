import { create } from 'zustand';

/** Something that can be done with a plan that has just been opened. */
export interface Offer {
  planId: string;
  text: string;
  label: string;
  run: () => void;
}

export const useOffer = create<Offer | null>(() => null);
