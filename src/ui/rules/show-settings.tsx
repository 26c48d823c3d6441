import { current } from '../app-state.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { lazyPart } from '../loading/lazy-parts.tsx';

const SettingsDialog = lazyPart(() => import('./SettingsDialog.tsx'), { isOverlay: true });

export function showSettings(): void {
  openDialog(<SettingsDialog planId={current().planId} />);
}
