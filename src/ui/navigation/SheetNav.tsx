import { Book, Map as MapIcon, ScrollText, Shield, Swords } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { type Sheet, SHEETS, showSheet, useSheet } from './sheet.ts';

const ICONS = {
  fight: <Swords />,
  map: <MapIcon />,
  spells: <ScrollText />,
  hero: <Shield />,
  bestiary: <Book />,
};

/** The browser's own jump could cross the step back from a dialog that has just closed. */
function follow(event: MouseEvent, sheet: Sheet): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  showSheet(sheet);
}

export function SheetNav(): ReactNode {
  const open = useSheet();
  return (
    <nav className="sheet-nav" aria-label={t('sheets')}>
      {SHEETS.map((sheet) => (
        <a
          key={sheet}
          href={`#${sheet}`}
          onClick={(event) => follow(event, sheet)}
          aria-current={sheet === open ? 'page' : undefined}
        >
          {ICONS[sheet]}
          {t(`sheet.${sheet}`)}
        </a>
      ))}
    </nav>
  );
}
