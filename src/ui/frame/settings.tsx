import { current } from '../app-state.ts';
import { openDialog } from '../common/dialog.tsx';
import { lazyPart } from '../common/lazy-parts.tsx';

const SettingsDialog = lazyPart(() => import('./SettingsDialog.tsx'), { isOverlay: true });

export function showSettings(): void {
  openDialog(<SettingsDialog planId={current().planId} />);
}
