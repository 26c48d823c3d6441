import { ChevronDown, Ellipsis, FolderOpen, Redo2, Save, Share2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { formatMoment } from '../../i18n/format.ts';
import { chooseLanguage, language, LANGUAGE_NAMES, LANGUAGES } from '../../i18n/language.ts';
import { LanguageSwitch } from '../../i18n/LanguageSwitch.tsx';
import { t } from '../../i18n/words.ts';
import { emptyPlan } from '../../state/edits/quests.ts';
import { type Entry, findEntry, type LibraryState, openEntry, undoTarget } from '../../state/entry.ts';
import { current, examplePlan, library, useLibrary } from '../app-state.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { MenuButton, type MenuItem } from '../overlays/menu.tsx';
import { nameOf, planLabels } from '../wording/names.ts';
import { showRules } from '../rules/show-rules.tsx';
import { showSheet } from './sheet.ts';
import { useWidth } from '../layout/use-width.ts';
import { notifyWithUndo } from '../editing.ts';
import { BackupReminder } from '../plans/BackupReminder.tsx';
import { addNamedPlan, exportBackup, exportPlan, exportWorkbook, pickAndImport } from '../files/files.ts';
import { showSettings } from '../rules/show-settings.tsx';
import { nameParts } from '../plans/name-parts.ts';
import { SheetNav } from './SheetNav.tsx';

const ShareDialog = lazyPart(() => import('../sharing/ShareDialog.tsx'), { isOverlay: true });
const LinkDialog = lazyPart(() => import('../sharing/LinkDialog.tsx'), { isOverlay: true });
const RenameDialog = lazyPart(() => import('../plans/RenameDialog.tsx'), { isOverlay: true });
const DeletedDialog = lazyPart(() => import('../plans/DeletedDialog.tsx'), { isOverlay: true });
const KeysDialog = lazyPart(() => import('./KeysDialog.tsx'), { isOverlay: true });

export function startEmptyPlan(): void {
  addNamedPlan(emptyPlan(t('plan.newName'), t('quest.numbered', { number: 1 })));
  showSheet('fight');
  requestAnimationFrame(() => document.getElementById('hero-attack')?.focus());
}

function planMenu(): MenuItem[] {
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
    { label: t('plan.link'), run: () => openDialog(<LinkDialog />) },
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

function exportMenu(): MenuItem[] {
  return [
    { label: t('export.plan'), run: exportPlan },
    { label: t('export.workbook'), run: exportWorkbook },
  ];
}

function Tool({
  label,
  icon,
  isDisabled,
  hasWord,
  run,
}: {
  label: string;
  icon: ReactNode;
  isDisabled?: boolean;
  hasWord?: boolean;
  run: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      className={hasWord ? 'tool' : 'icon'}
      aria-label={label}
      title={label}
      disabled={isDisabled}
      onClick={run}
    >
      {icon}
      {hasWord && <span>{label}</span>}
    </button>
  );
}

function openPlanName(state: LibraryState): string[] {
  const labels = planLabels(state.entries);
  return nameParts(labels.get(state.view.planId) ?? nameOf(openEntry(state).plan), labels.values());
}

export function TopBar(): ReactNode {
  const parts = useLibrary(useShallow(openPlanName));
  const canUndo = useLibrary((state) => undoTarget(state) !== null);
  const canRedo = useLibrary((state) => Boolean(findEntry(state, state.view.planId)?.history.future.length));
  const width = useWidth();
  const more = (): MenuItem[] => [
    ...(width === 'phone' ? [{ label: t('redo'), isDisabled: !canRedo, run: () => library.redo() }] : []),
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
  return (
    <header className="top-bar">
      <h1>
        <img src="./icon.svg" alt="" width={22} height={22} /> <span>Quest Planner</span>
      </h1>
      <MenuButton className="plan-menu" label={t('plan.menu', { name: parts.join('') })} items={planMenu}>
        <span className="plan-name">
          {parts.map((part, place) => (
            <span key={place} className="cell-text">
              {part}
            </span>
          ))}
        </span>
        <ChevronDown />
      </MenuButton>
      <SheetNav />
      <BackupReminder />
      {width === 'full' && <LanguageSwitch />}
      <div className="tools">
        <Tool label={t('undo')} icon={<Undo2 />} isDisabled={!canUndo} run={() => library.undo()} />
        {width !== 'phone' && (
          <Tool label={t('redo')} icon={<Redo2 />} isDisabled={!canRedo} run={() => library.redo()} />
        )}
        <Tool label={t('import')} icon={<FolderOpen />} hasWord run={pickAndImport} />
        <MenuButton className="tool" label={t('export')} items={exportMenu}>
          <Save />
          <span>{t('export')}</span>
        </MenuButton>
        <Tool label={t('share')} icon={<Share2 />} hasWord run={() => openDialog(<ShareDialog />)} />
        <MenuButton label={t('menu.more')} items={more}>
          <Ellipsis />
        </MenuButton>
      </div>
    </header>
  );
}
