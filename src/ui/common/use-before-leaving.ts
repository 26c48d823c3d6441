import { useEffect, useEffectEvent } from 'react';

/** For text still being typed when the tab is closed or put away. */
export function useBeforeLeaving(save: () => void): void {
  const onLeave = useEffectEvent(save);
  useEffect(() => {
    const leave = (): void => onLeave();
    const onVisibility = (): void => {
      if (document.hidden) leave();
    };
    addEventListener('pagehide', leave);
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      removeEventListener('pagehide', leave);
      document.removeEventListener('visibilitychange', onVisibility);
    };
  }, []);
}
