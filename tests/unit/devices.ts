// A player's devices, each with a browser of its own, and the links between them.
import { readPlanData } from '../../src/io/plan-data.ts';
import { arrivalOf, counterpartOf } from '../../src/state/arrivals.ts';
import { replacePlan } from '../../src/state/edits/plan.ts';
import { openEntry } from '../../src/state/entry.ts';
import { addReceived, keepKnown, sendPlan, takeReceived } from '../../src/state/exchange.ts';
import { Browser } from './tabs.ts';

export class Device {
  browser = new Browser();
  tab = this.browser.openTab();

  get library() {
    return this.tab.library;
  }

  get plan() {
    return openEntry(this.tab.state).plan;
  }

  edit(...changes) {
    for (const change of changes) this.tab.edit(change);
  }

  reload() {
    this.tab = this.browser.reload(this.tab);
  }

  send() {
    return readPlanData(JSON.parse(JSON.stringify(sendPlan(this.library, openEntry(this.tab.state)))));
  }

  /** Presses Merge where the page would offer it. `answer` picks a side for a question. */
  receive(sent, answer = (question) => question.answer) {
    const { library } = this;
    const own = counterpartOf(sent, this.tab.state.entries);
    if (!own) return addReceived(library, sent);
    const { relation, replacement, merged } = arrivalOf(
      sent,
      own,
      library.storage.readVersions(own.identity),
    );
    const { questions = [], notes = [] } = merged() ?? {};
    if (relation === 'mergeable') {
      const { plan } = merged(Object.fromEntries(questions.map((each) => [each.key, answer(each)])));
      takeReceived(library, own, sent, () => library.edit(own.id, replacePlan(plan, own.plan)));
      readPlanData(this.plan);
    } else if (relation !== 'unrelated') keepKnown(library, own, sent, replacement);
    return { relation, questions, notes, replacement };
  }
}

/** The first has the plan, and has sent it to the others. */
export function devicesWith(plan, count = 2) {
  const devices = Array.from({ length: count }, () => new Device());
  devices[0].library.add(plan);
  for (const device of devices.slice(1)) device.receive(devices[0].send());
  return devices;
}
