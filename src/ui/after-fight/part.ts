import type { ReactNode } from 'react';
import type { Step } from '../../state/edits/steps.ts';
import { useTexts } from '../inputs/figure-form.tsx';

/** One part of the form after a fight, for what is typed now. */
export interface Part {
  fields: ReactNode;
  /** Why it cannot be saved as it is. */
  error?: string | null;
  steps: Step[];
}

export type Form = ReturnType<typeof useTexts>;
