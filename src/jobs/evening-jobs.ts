import { capacitiesOf } from '../advice/capacity.ts';
import { eveningGains } from '../planner/evening-gains.ts';
import { strengthsOf } from '../advice/strength.ts';
import { recommend } from '../planner/recommend.ts';
import { relaxedEvenings } from '../planner/relaxing.ts';

/** The work that may take many seconds. */
export const EVENING_JOBS = {
  recommend,
  relaxed: relaxedEvenings,
  strengths: strengthsOf,
  eveningGains,
  capacities: capacitiesOf,
};
