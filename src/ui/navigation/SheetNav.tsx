import { Book, Map as MapIcon, ScrollText, Shield, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { SHEETS, useSheet } from './sheet.ts';

const ICONS = {
  fight: <Swords />,
  map: <MapIcon />,
  spells: <ScrollText />,
  hero: <Shield />,
  bestiary: <Book />,
};

export function SheetNav(): ReactNode {
  const open = useSheet();
  return (
    <nav className="sheet-nav" aria-label={t('sheets')}>
      {SHEETS.map((sheet) => (
        <a key={sheet} href={`#${sheet}`} aria-current={sheet === open ? 'page' : undefined}>
          {ICONS[sheet]}
          {t(`sheet.${sheet}`)}
        </a>
      ))}
    </nav>
  );
}
