import type { Assignment } from '../../planner/assignment.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { Recommender } from '../../state/recommender.ts';
import { current, library, recommendations } from '../app-state.ts';
import { edit } from '../editing.ts';

export const recommender = new Recommender(library, recommendations, current, () => document.hidden);

/** Makes an edit whose evening was weighed beforehand. The search starts from that, and so gives at least what was promised. Says whether it was made. */
export function editWithEvening(
  change: Edit,
  assignments: readonly Assignment[] | undefined,
  done: string,
): boolean {
  const result = edit(current().planId, change, done);
  if (result?.step && assignments) recommender.dispatch({ type: 'weighed', assignments });
  return result !== null;
}
