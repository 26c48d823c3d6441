import { Ellipsis, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { SearchButtons } from '../answer/searches/SearchButtons.tsx';
import { current, useLive } from '../app-state.ts';
import { lazyPart, withModule } from '../loading/lazy-parts.tsx';
import { MenuButton } from '../overlays/menu.tsx';
import { useWidth } from '../layout/use-width.ts';
import { tableCsvItems } from '../tables/table-menu.ts';

const Monsters = lazyPart(() => import('./Monsters.tsx'), { fallback: <div className="card monsters" /> });
const Board = lazyPart(() => import('./Board.tsx'), { fallback: <div className="board" /> });

/** A new variant starts as a copy of the selected variant. */
function addCopy(): void {
  const { variant } = current();
  if (variant)
    void withModule(
      () => import('./variant-menu.ts'),
      ({ copyVariant }) => copyVariant(variant, { name: '', note: undefined }),
    );
}

export function FightSheet(): ReactNode {
  const questId = useLive(({ quest }) => quest?.id);
  const width = useWidth();
  if (questId === undefined) return <p className="card message">{t('empty.quests')}</p>;
  return (
    <>
      <Monsters />
      <section className="card section" aria-label={t('orders')}>
        <header>
          <h2>{t('orders')}</h2>
          {width !== 'half' && <SearchButtons />}
          <button type="button" className="quiet" aria-label={t('variant.add')} onClick={addCopy}>
            <Plus /> {t('variant')}
          </button>
          <MenuButton
            label={t('menu.of', { name: t('orders') })}
            items={() => tableCsvItems(t('orders'), 'variants')}
          >
            <Ellipsis />
          </MenuButton>
        </header>
        <Board />
      </section>
    </>
  );
}
