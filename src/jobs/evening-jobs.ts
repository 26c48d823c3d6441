import { capacitiesOf } from '../advice/capacity.ts';
import { eveningGains } from '../advice/upgrades/evening-gains.ts';
import { strengthsOf } from '../advice/upgrades/strength.ts';
import { recommend } from '../search/recommend.ts';

/** The work that may take many seconds. */
export const EVENING_JOBS = {
  recommend,
  whatIf: recommend,
  strengths: strengthsOf,
  eveningGains,
  capacities: capacitiesOf,
};
