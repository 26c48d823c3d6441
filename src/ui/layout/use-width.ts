import { useSyncExternalStore } from 'react';

/** The widths at which the style sheets change the layout. */
const PHONE = matchMedia('(max-width: 599px)');
const NARROW = matchMedia('(max-width: 959px)');

function subscribe(onChange: () => void): () => void {
  for (const query of [PHONE, NARROW]) query.addEventListener('change', onChange);
  return () => [PHONE, NARROW].forEach((query) => query.removeEventListener('change', onChange));
}

/** `half`: half a screen, beside the game. */
export function useWidth(): 'phone' | 'half' | 'full' {
  return useSyncExternalStore(subscribe, () => (PHONE.matches ? 'phone' : NARROW.matches ? 'half' : 'full'));
}
