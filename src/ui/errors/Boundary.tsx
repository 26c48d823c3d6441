import { Children, Component, type ReactNode, use, useEffect, useState } from 'react';
import { t } from '../../i18n/words.ts';
import { DeferredContext, useLive } from '../app-state.ts';
import { Dialog } from '../overlays/dialog.tsx';

interface Props {
  /** Given for a dialog or a menu, whose failure is shown as a dialog. */
  onClose?: () => void;
  children: ReactNode;
}

function Failure({ children, onClose, onRetry }: Props & { onRetry: () => void }): ReactNode {
  // A part is drawn from its props and from the plan, so a change in either may have mended the part.
  const inputs = [children, useLive((live) => live), use(DeferredContext)];
  const [failedWith] = useState(inputs);
  useEffect(() => {
    if (inputs.some((input, place) => input !== failedWith[place])) onRetry();
  });

  const message = (
    <p className="message error spread" role="alert" data-crashed>
      {t('part.failed')}
      <button type="button" onClick={onRetry}>
        {t('load.retry')}
      </button>
    </p>
  );
  if (!onClose) return message;
  const close = (): void => {
    onClose();
    onRetry();
  };
  return (
    <Dialog title={t('part.failed.title')} onClose={close}>
      {message}
    </Dialog>
  );
}

/** Keeps a fault in one part of the screen from taking down the rest. */
export class Boundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return <Failure {...this.props} onRetry={() => this.setState({ hasFailed: false })} />;
  }
}

/** Gives each child a boundary of its own. */
export function Boundaries({ children }: { children: ReactNode }): ReactNode {
  return Children.map(children, (child) => <Boundary>{child}</Boundary>);
}
