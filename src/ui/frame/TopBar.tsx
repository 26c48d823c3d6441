import { ChevronDown, CircleHelp, Download, Redo2, Share2, Undo2, Upload } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { LanguageSwitch } from '../../i18n/LanguageSwitch.tsx';
import { t } from '../../i18n/words.ts';
import { emptyPlan } from '../../state/edits/quests.ts';
import { openEntry } from '../../state/library.ts';
import { current, examplePlan, library, useLibrary, useLive } from '../app-state.ts';
import { openDialog } from '../common/dialog.tsx';
import { MenuButton, type MenuItem } from '../common/menu.tsx';
import { nameOf } from '../common/names.ts';
import { notify } from '../common/notices.tsx';
import { showRules } from '../sheet/RulesSection.tsx';
import { addNamedPlan, exportBackup, exportPlan, pickAndImport } from './files.ts';

const ShareDialog = lazy(() => import('./ShareDialog.tsx'));
const RenameDialog = lazy(() => import('./RenameDialog.tsx'));
const KeysDialog = lazy(() => import('./KeysDialog.tsx'));

export function startEmptyPlan(): void {
  addNamedPlan(emptyPlan(t('plan.newName'), t('quest.numbered', { number: 1 })));
  requestAnimationFrame(() => document.getElementById('hero-attack')?.focus());
}

function planMenu(): MenuItem[] {
  const { entries, deleted } = library.store.getState();
  const { planId, plan } = current();
  const restore = {
    label: t('plan.restore', { name: nameOf(deleted.at(-1)?.plan) }),
    run: () => library.restore(),
  };
  const remove = (): void => {
    library.remove(planId);
    notify(t('deleted', { name: nameOf(plan) }), { action: { ...restore, label: t('undo') } });
  };
  return [
    ...entries.map((entry) => ({
      label: nameOf(entry.plan),
      isChecked: entry.id === planId,
      run: () => library.show({ planId: entry.id }),
    })),
    { label: t('plan.new'), startsGroup: true, run: startEmptyPlan },
    { label: t('plan.example'), run: () => addNamedPlan(examplePlan()) },
    { label: t('plan.duplicate'), run: () => addNamedPlan(plan) },
    { label: t('plan.rename'), run: () => openDialog(<RenameDialog />) },
    { label: t('plan.backup'), run: exportBackup },
    ...(deleted.length > 0 ? [restore] : []),
    { label: t('plan.delete'), isDangerous: true, run: remove },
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

export function TopBar(): ReactNode {
  const name = useLive(({ plan }) => nameOf(plan));
  const canUndo = useLibrary((state) => state.wasDeleteLast || openEntry(state).past.length > 0);
  const canRedo = useLibrary((state) => openEntry(state).future.length > 0);
  const help = (): MenuItem[] => [
    { label: t('rules.explain'), run: showRules },
    { label: t('keys'), run: () => openDialog(<KeysDialog />) },
  ];
  return (
    <header className="top-bar">
      <h1>
        <img src="./icon.svg" alt="" width={22} height={22} /> <span>Quest Planner</span>
      </h1>
      <MenuButton className="plan-menu" label={t('plan.menu', { name })} items={planMenu}>
        <span className="cell-text">{name}</span> <ChevronDown />
      </MenuButton>
      <LanguageSwitch />
      <div className="tools">
        <Tool label={t('undo')} icon={<Undo2 />} isDisabled={!canUndo} run={() => library.undo()} />
        <Tool label={t('redo')} icon={<Redo2 />} isDisabled={!canRedo} run={() => library.redo()} />
        <Tool label={t('import')} icon={<Upload />} hasWord run={pickAndImport} />
        <Tool label={t('export')} icon={<Download />} hasWord run={() => exportPlan()} />
        <Tool label={t('share')} icon={<Share2 />} hasWord run={() => openDialog(<ShareDialog />)} />
        <MenuButton label={t('help')} items={help}>
          <CircleHelp />
        </MenuButton>
      </div>
    </header>
  );
}
