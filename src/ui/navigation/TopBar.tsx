import { ChevronDown, Ellipsis, FolderOpen, Redo2, Save, Share2, Undo2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { LanguageSwitch } from '../../i18n/LanguageSwitch.tsx';
import { t } from '../../i18n/words.ts';
import { findEntry, type LibraryState, openEntry, undoTarget } from '../../state/entry.ts';
import { sendPlan } from '../../state/exchange.ts';
import { library, useLibrary } from '../app-state.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { lazyPart, withModule } from '../loading/lazy-parts.tsx';
import { MenuButton, type MenuItem } from '../overlays/menu.tsx';
import { nameOf, planLabels } from '../wording/names.ts';
import { useWidth } from '../layout/use-width.ts';
import { pickAndImport } from '../files/files.ts';
import { nameParts } from '../plans/name-parts.ts';
import { SheetNav } from './SheetNav.tsx';

const ShareDialog = lazyPart(() => import('../sharing/ShareDialog.tsx'), { isOverlay: true });
const BackupReminder = lazyPart(() => import('../plans/BackupReminder.tsx'));

function itemsOf(menu: 'planMenu' | 'exportMenu' | 'moreMenu'): Promise<MenuItem[]> {
  return new Promise(
    (resolve) =>
      void withModule(
        () => import('./top-menus.tsx'),
        (menus) => resolve(menus[menu]()),
      ),
  );
}

interface ToolProps extends ComponentProps<'button'> {
  label: string;
  icon: ReactNode;
  hasWord?: boolean;
}

function Tool({ label, icon, hasWord, ...button }: ToolProps): ReactNode {
  return (
    <button type="button" className={hasWord ? 'tool' : 'icon'} aria-label={label} title={label} {...button}>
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
  const more = async (): Promise<MenuItem[]> => [
    ...(width === 'phone' ? [{ label: t('redo'), isDisabled: !canRedo, run: () => library.redo() }] : []),
    ...(await itemsOf('moreMenu')),
  ];
  return (
    <header className="top-bar">
      <h1>
        <img src="./icon.svg" alt="" width={22} height={22} /> <span>Quest Planner</span>
      </h1>
      <MenuButton
        className="plan-menu"
        label={t('plan.menu', { name: parts.join('') })}
        items={() => itemsOf('planMenu')}
      >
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
        <Tool label={t('undo')} icon={<Undo2 />} disabled={!canUndo} onClick={() => library.undo()} />
        {width !== 'phone' && (
          <Tool label={t('redo')} icon={<Redo2 />} disabled={!canRedo} onClick={() => library.redo()} />
        )}
        <Tool label={t('import')} icon={<FolderOpen />} hasWord onClick={pickAndImport} />
        <MenuButton className="tool" label={t('export')} items={() => itemsOf('exportMenu')}>
          <Save />
          <span>{t('export')}</span>
        </MenuButton>
        <Tool
          label={t('share')}
          icon={<Share2 />}
          hasWord
          onClick={() =>
            openDialog(<ShareDialog whole={sendPlan(library, openEntry(library.store.getState()))} />)
          }
        />
        <MenuButton label={t('menu.more')} items={more}>
          <Ellipsis />
        </MenuButton>
      </div>
    </header>
  );
}
