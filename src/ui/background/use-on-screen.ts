import { type RefCallback, useCallback, useState, useSyncExternalStore } from 'react';

function followVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

/** Whether the element that gets the ref is scrolled into view, in a tab that is shown. */
export function useOnScreen(): [ref: RefCallback<Element>, isOnScreen: boolean] {
  const [isInView, setIsInView] = useState(false);
  const isShown = useSyncExternalStore(followVisibility, () => !document.hidden);
  const ref = useCallback((element: Element) => {
    const observer = new IntersectionObserver((entries) => setIsInView(entries.at(-1)!.isIntersecting));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, isInView && isShown];
}
