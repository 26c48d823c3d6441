// Parts of the screen whose code is loaded when they are first needed.
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { create } from 'zustand';
import { t } from '../../i18n/words.ts';
import { Boundary } from '../errors/Boundary.tsx';
import { notify } from '../messages/notices.tsx';

const useIsPainted = create<boolean>(() => false);

export function notePaint(): void {
  const done = (): void => useIsPainted.setState(true, true);
  if (document.hidden) done();
  else requestAnimationFrame(() => setTimeout(done));
}

interface Options {
  /** A menu or a dialog has no place in the page, so a failure to load is a notice. */
  isOverlay?: boolean;
  /** Keeps the part's place while it loads. */
  fallback?: ReactNode;
}

/** Tells that some code did not load. Gives the way to take the notice back. */
function offerRetry(run: () => void): () => void {
  return notify(t('load.failed'), { isError: true, actions: [{ label: t('load.retry'), run }] });
}

/** Nothing is fetched until the first verdict is on screen. A part that fails to load or to draw offers to try again. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { isOverlay, fallback }: Options = {},
): ComponentType<Props> {
  const useLoaded = create<{ Part: ComponentType<Props> | null }>(() => ({ Part: null }));
  return function LazyPart(props: Props & { onClose?: () => void }): ReactNode {
    const { Part } = useLoaded();
    const isPainted = useIsPainted();
    const [status, setStatus] = useState<'loading' | 'failed' | 'retrying'>('loading');
    const hasFailed = status === 'failed';

    useEffect(() => {
      if (Part || !isPainted || status === 'failed') return;
      load().then(
        (module) => useLoaded.setState({ Part: module.default }),
        () => {
          // A browser may remember the failure, and a new release has other files. Only a reload mends either.
          if (status === 'retrying') void reloadIfReachable();
          setStatus('failed');
        },
      );
    }, [Part, isPainted, status]);
    useEffect(
      () => (hasFailed && isOverlay ? offerRetry(() => setStatus('retrying')) : undefined),
      [hasFailed],
    );

    // An overlay that its owner cannot close is inside the boundary of its host.
    if (Part && isOverlay && !props.onClose) return <Part {...props} />;
    if (Part)
      return (
        <Boundary onClose={props.onClose}>
          <Part {...props} />
        </Boundary>
      );
    if (!hasFailed || isOverlay) return fallback;
    return (
      <p className="message error spread" role="alert">
        {t('load.failed')}
        <button type="button" onClick={() => setStatus('retrying')}>
          {t('load.retry')}
        </button>
      </p>
    );
  };
}

/** With no connection, a reload would trade a working page for the browser's error page. */
async function reloadIfReachable(): Promise<void> {
  const response = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  if (response?.ok) location.reload();
}

/** Loads the code of an action. If that fails, the player is offered the whole action again. */
export async function withModule<Module>(
  load: () => Promise<Module>,
  work: (module: Module) => void | Promise<void>,
  isRetry = false,
): Promise<void> {
  const module = await load().catch(() => null);
  if (module) return work(module);
  if (isRetry) void reloadIfReachable();
  offerRetry(() => void withModule(load, work, true));
}
