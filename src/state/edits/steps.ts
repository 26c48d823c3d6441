import type { Plan } from '../../core/plan.ts';
import { defineEdit, snapshot } from './draft.ts';
import type { Edit, Remark } from './edit.ts';

/** An edit, or a way to choose one by the plan as the earlier steps left it. It only reads that plan. */
export type Step = Edit | ((plan: Plan) => Edit | null);

/** A step's plan as plain data, for what needs an immutable one. */
export const planSoFar: (plan: Plan) => Plan = snapshot;

/** A step that only tells the player something. */
export function remark(told: Remark): Edit {
  return defineEdit((_, { remarks }) => void remarks.push(told));
}

/** Several edits as one: they are undone together, and if one is refused, all are. */
export function inSteps(steps: readonly Step[]): Edit {
  return defineEdit((plan, report) => {
    for (const step of steps) {
      const edit = typeof step === 'function' ? step(plan) : step;
      edit?.run(plan, report);
    }
  });
}
