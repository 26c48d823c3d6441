// The top bar's menus. They load when one is first opened.
import { formatMoment } from '../../i18n/format.ts';
import { chooseLanguage, language, LANGUAGE_NAMES, LANGUAGES } from '../../i18n/language.ts';
import { t } from '../../i18n/all-words.ts';
import type { Entry } from '../../state/entry.ts';
import { current, examplePlan, library } from '../app-state.ts';
import { notifyWithUndo } from '../editing.ts';
import { exportBackup, exportPlan } from '../files/files.ts';
import { lazyPart, withModule } from '../loading/lazy-parts.tsx';
import { openDialog } from '../overlays/dialog.tsx';
import type { MenuItem } from '../overlays/menu.tsx';
import { addNamedPlan, startEmptyPlan } from '../plans/new-plan.ts';
import { showRules } from '../rules/show-rules.tsx';
import { showSettings } from '../rules/show-settings.tsx';
import { nameOf, planLabels } from '../wording/names.ts';

const LinkDialog = lazyPart(() => import('../sharing/LinkDialog.tsx'), { isOverlay: true });
const RenameDialog = lazyPart(() => import('../plans/RenameDialog.tsx'), { isOverlay: true });
const DeletedDialog = lazyPart(() => import('../plans/DeletedDialog.tsx'), { isOverlay: true });
const KeysDialog = lazyPart(() => import('./KeysDialog.tsx'), { isOverlay: true });

const linkItem = (): MenuItem => ({ label: t('plan.link'), run: () => openDialog(<LinkDialog />) });

export function planMenu(): MenuItem[] {
  const { entries, deleted } = library.store.getState();
  const { planId, plan } = current();
  const labels = planLabels(entries);
  const isGone = !labels.has(planId);
  const detailOf = ({ id, plan: { name, quests }, modified }: Entry): string | undefined =>
    modified > 0 && entries.some((other) => other.id !== id && other.plan.name === name)
      ? t('plan.detail', { count: quests.length, when: formatMoment(modified) })
      : undefined;
  const remove = (): void => {
    const step = library.remove(planId);
    if (step) notifyWithUndo(t('deleted', { name: labels.get(planId)! }), step);
  };
  return [
    ...entries.map((entry) => ({
      label: labels.get(entry.id)!,
      detail: detailOf(entry),
      isChecked: entry.id === planId,
      run: () => library.show({ planId: entry.id }),
    })),
    { label: t('plan.new'), startsGroup: true, run: startEmptyPlan },
    { label: t('plan.example'), run: () => addNamedPlan(examplePlan()) },
    linkItem(),
    { label: t('plan.duplicate'), run: () => addNamedPlan(plan) },
    { label: t('plan.rename'), isDisabled: isGone, run: () => openDialog(<RenameDialog planId={planId} />) },
    { label: t('plan.backup'), run: exportBackup },
    ...deleted.slice(-1).flatMap(({ entry }) => [
      { label: t('plan.restore', { name: nameOf(entry.plan) }), run: () => library.restore(entry.id) },
      { label: `${t('trash')}…`, detail: String(deleted.length), run: () => openDialog(<DeletedDialog />) },
    ]),
    { label: t('plan.delete'), isDangerous: true, isDisabled: isGone, run: remove },
  ];
}

function exportWorkbook(): void {
  const shown = current();
  void withModule(
    () => import('../files/workbook-export.ts'),
    ({ saveWorkbook }) => saveWorkbook(shown),
  );
}

export function exportMenu(): MenuItem[] {
  return [
    { label: t('export.plan'), run: exportPlan },
    { label: t('export.workbook'), run: exportWorkbook },
  ];
}

export function moreMenu(): MenuItem[] {
  return [
    linkItem(),
    { label: t('rules.settings'), startsGroup: true, run: showSettings },
    { label: t('rules.explain'), run: showRules },
    { label: t('keys'), run: () => openDialog(<KeysDialog />) },
    ...LANGUAGES.map((each, place) => ({
      label: LANGUAGE_NAMES[each],
      isChecked: each === language(),
      startsGroup: place === 0,
      run: () => chooseLanguage(each),
    })),
  ];
}
