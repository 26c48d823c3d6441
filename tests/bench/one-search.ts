// One search in a process of its own, so that its first run is cold and its memory its own.
import { cheapestRequest, orderRequest } from '../../src/planner/questions.ts';
import { bestOrder } from '../../src/search/best-order.ts';
import { cheapestWin } from '../../src/search/cheapest.ts';
import { PLANS } from './plans.ts';
import { median, timed } from './timing.ts';

const SECONDS = 10;
const [name, kind] = process.argv.slice(2);
const plan = PLANS[name]();
const search = () =>
  kind === 'order'
    ? bestOrder(orderRequest(plan, plan.variants[0], SECONDS))
    : cheapestWin(cheapestRequest(plan, plan.quests[0], SECONDS));

const [cold, answer] = timed(search);
const megabytes = process.resourceUsage().maxRSS / 1024;
const warm = cold < 1000 ? median(Array.from({ length: 9 }, () => timed(search)[0])) : null;
console.log(
  JSON.stringify({
    cold,
    warm,
    megabytes,
    proved: answer.proved,
    cost: answer.cost,
  }),
);
