import { ChevronRight, Ellipsis } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../i18n/words.ts';
import { useWantedCell } from '../common/held-texts.ts';
import { MenuButton, type MenuItem } from '../common/menu.tsx';

interface Props {
  title: string;
  count?: number;
  /** Until the player folds or unfolds it. Once open, it never folds by itself. */
  startsOpen: boolean;
  /** The table inside, so that a jump to one of its cells unfolds it. */
  table?: string;
  /** Beside the title while the section is open. */
  tools?: ReactNode;
  menu?: () => MenuItem[];
  children: ReactNode;
}

export function Section({ title, count, startsOpen, table, tools, menu, children }: Props): ReactNode {
  const [choice, setChoice] = useState<boolean | null>(null);
  const isWanted = useWantedCell(({ wanted }) => wanted !== null && wanted.table === table);
  if ((isWanted && !choice) || (startsOpen && choice === null)) setChoice(true);
  const isOpen = choice ?? false;
  return (
    <section className="card section" aria-label={title}>
      <header>
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={() => setChoice(!isOpen)}>
            <ChevronRight />
            {title}
            {count ? <span className="count">{count}</span> : null}
          </button>
        </h2>
        {isOpen && tools}
        {isOpen && menu && (
          <MenuButton label={t('menu.of', { name: title })} items={menu}>
            <Ellipsis />
          </MenuButton>
        )}
      </header>
      {isOpen && children}
    </section>
  );
}

export function MoreColumns({
  isOn,
  onChange,
}: {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): ReactNode {
  return (
    <button type="button" className="quiet" onClick={() => onChange(!isOn)}>
      {t(isOn ? 'columns.fewer' : 'columns.more')}
    </button>
  );
}
