import { closeDialog, openDialog } from '../overlays/dialog.tsx';
import { lazyPart } from '../loading/lazy-parts.tsx';
import type { OwnerFormProps } from './OwnerForm.tsx';

const OwnerForm = lazyPart(() => import('./OwnerForm.tsx'), { isOverlay: true });

export function openOwnerForm(props: Omit<OwnerFormProps, 'onClose'>): void {
  openDialog(<OwnerForm {...props} onClose={closeDialog} />);
}
