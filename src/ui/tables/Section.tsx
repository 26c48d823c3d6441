import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { MenuButton, type MenuItem } from '../overlays/menu.tsx';

interface Props {
  title: string;
  count?: number;
  /** Beside the title. */
  tools?: ReactNode;
  menu?: () => MenuItem[];
  children: ReactNode;
}

export function Section({ title, count, tools, menu, children }: Props): ReactNode {
  return (
    <section className="card section" aria-label={title}>
      <header>
        <h2>
          {title} {count ? <span className="count">{count}</span> : null}
        </h2>
        {tools}
        {menu && (
          <MenuButton label={t('menu.of', { name: title })} items={menu}>
            <Ellipsis />
          </MenuButton>
        )}
      </header>
      {children}
    </section>
  );
}

export function moreColumnsItem(isOn: boolean, onChange: (isOn: boolean) => void): MenuItem {
  return { label: t(isOn ? 'columns.fewer' : 'columns.more'), run: () => onChange(!isOn) };
}
