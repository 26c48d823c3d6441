import { openDialog } from '../overlays/dialog.tsx';
import { lazyPart } from '../loading/lazy-parts.tsx';

const RulesDialog = lazyPart(() => import('./RulesDialog.tsx'), { isOverlay: true });

export function showRules(): void {
  openDialog(<RulesDialog />);
}
