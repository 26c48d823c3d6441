import { capacitiesOf } from '../advice/capacity.ts';
import { weighChanges } from '../planner/changes.ts';
import { cheapestWins } from '../planner/cheapest-wins.ts';
import { eveningGains } from '../planner/evening-gains.ts';
import { strengthsOf } from '../advice/strength.ts';
import { recommend } from '../planner/recommend.ts';

/** The work that may take many seconds. */
export const EVENING_JOBS = {
  recommend,
  cheapestWins,
  offers: weighChanges,
  changes: weighChanges,
  strengths: strengthsOf,
  eveningGains,
  capacities: capacitiesOf,
};
