// What becomes of a plan that arrives by link or file.
import type { Plan } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { differencesOf } from '../../io/tables/import/differences.ts';
import { mergeFigures } from '../../merge/figures.ts';
import { arrivalOf, counterpartOf } from '../../state/arrivals.ts';
import { emptyPlan } from '../../state/edits/quests.ts';
import { isUntouchedExample } from '../../state/example.ts';
import { addReceived, keepKnown } from '../../state/exchange.ts';
import { newId } from '../../state/ids.ts';
import { ownPlans } from '../../state/sharing.ts';
import { library } from '../app-state.ts';
import { notify } from '../messages/notices.tsx';
import { openDialog } from '../overlays/dialog.tsx';
import { ArrivalDialog, keepBoth } from './ArrivalDialog.tsx';
import { FiguresDialog } from './FiguresDialog.tsx';

let serial = 0;

export function askAbout(plans: readonly Plan[]): void {
  if (plans.length > 0) openDialog(<ArrivalDialog key={++serial} plans={plans} />);
}

function receiveFigures(sent: Plan): 'added' | 'handled' {
  const { entries } = library.store.getState();
  const own = ownPlans(library.store.getState()).filter(({ plan }) => !isUntouchedExample(plan));
  // A plan that came by link from his other device is his own too.
  const targets = [...own, ...entries.filter((entry) => entry.fromLink && !own.includes(entry))];
  const into = targets[0]?.plan ?? emptyPlan(t('plan.newName'), t('quest.numbered', { number: 1 }));
  const { plan, questions } = mergeFigures(into, sent, newId);
  if (targets.length === 0) library.add(plan);
  else if (targets.length === 1 && questions.length + differencesOf(into, plan).length === 0)
    notify(t('table.unchanged'));
  else openDialog(<FiguresDialog key={++serial} sent={sent} targets={targets} />);
  return targets.length === 0 ? 'added' : 'handled';
}

/** A plan that brings nothing new needs no question. */
export function receive(sent: Plan, options?: { fromLink: boolean }): 'added' | 'handled' {
  if (sent.figuresOnly) return receiveFigures(sent);
  const own = counterpartOf(sent, library.store.getState().entries);
  if (!own) {
    addReceived(library, sent, options);
    return 'added';
  }
  const { relation, replacement } = arrivalOf(sent, own, library.storage.readVersions(own.identity));
  // An old link is easily opened again by mistake, but an old file is picked in order to go back to it.
  if (relation !== 'same' && !(relation === 'older' && options?.fromLink)) askAbout([sent]);
  else {
    keepKnown(library, own, sent, replacement);
    library.show({
      planId: own.id,
      questId: replacement.shown?.quest,
      variantId: replacement.shown?.variant,
    });
    const isSame = relation === 'same';
    const action = isSame
      ? { label: t('replace.both'), run: () => keepBoth(sent) }
      : { label: t('replace.compare'), run: () => askAbout([sent]) };
    notify(t(isSame ? 'replace.same' : 'replace.known'), { actions: [action] });
  }
  return 'handled';
}
