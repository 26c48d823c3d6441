import { openDialog } from './dialog.tsx';
import { lazyPart } from './lazy-parts.tsx';

const RulesDialog = lazyPart(() => import('../frame/RulesDialog.tsx'), { isOverlay: true });

export function showRules(): void {
  openDialog(<RulesDialog />);
}
