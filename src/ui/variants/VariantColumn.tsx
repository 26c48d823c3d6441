import { Bookmark, BookmarkCheck, Ellipsis, Plus } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { type Item, timesIn, type Variant } from '../../core/plan.ts';
import { checkText } from '../../io/limits.ts';
import { t } from '../../i18n/words.ts';
import { setOptional } from '../../state/edits/rows.ts';
import { addCast, setWorn, variantIn } from '../../state/edits/variants.ts';
import { editVariant, library, useLive } from '../app-state.ts';
import { Field } from '../common/Field.tsx';
import { MenuButton, type MenuItem } from '../common/menu.tsx';
import { nameOf } from '../common/names.ts';
import { wearEverywhere } from '../sheet/effect-rows.ts';
import { choose, showVariant, variantMenu } from './actions.ts';
import { CastList } from './CastList.tsx';
import { VariantAdvice, VariantResult } from './VariantResult.tsx';

export const VariantColumn = memo(function VariantColumn({
  variant,
  number,
}: {
  variant: Variant;
  number: number;
}): ReactNode {
  const [spells, items] = [useLive(({ plan }) => plan.spells), useLive(({ plan }) => plan.items)];
  const isShown = useLive((current) => current.variant?.id === variant.id);
  const isChosen = useLive(({ quest }) => quest?.chosen === variant.id);
  const [wantsNote, setWantsNote] = useState(false);
  const fallbackName = t('variant.numbered', { number });
  const name = variant.name || fallbackName;
  const uncast = spells.filter(({ id, maxPerFight }) => timesIn(variant.spells, id) < maxPerFight);
  const [worn, unworn] = [true, false].map((isWorn) =>
    items.filter(({ id }) => variant.items.includes(id) === isWorn),
  ) as [Item[], Item[]];

  const write = (recipe: (draft: Variant, text: string) => void) => (text: string) =>
    library.edit((plan) => recipe(variantIn(plan, variant), checkText(text.trim())));
  const wear = (id: string, isWorn: boolean) => (): boolean =>
    editVariant(variant, (draft, plan) => setWorn(plan, draft, id, isWorn));
  const itemMenu = ({ id }: Item): MenuItem[] => [
    { label: t('item.takeOff'), run: wear(id, false) },
    { label: t('item.wearAll'), run: () => wearEverywhere(id, true) },
    { label: t('item.takeOffAll'), run: () => wearEverywhere(id, false) },
  ];
  const adder = (label: string, entries: MenuItem[]): ReactNode =>
    entries.length > 0 && (
      <MenuButton className="quiet" items={() => entries}>
        <Plus /> {label}
      </MenuButton>
    );

  return (
    <div
      role="group"
      aria-label={name}
      aria-current={isShown}
      className="variant"
      onClick={() => showVariant(variant)}
      onFocus={() => showVariant(variant)}
    >
      <header>
        <Field
          className="title"
          aria-label={t('variant.name')}
          placeholder={fallbackName}
          value={variant.name}
          onCommit={write((draft, text) => void (draft.name = text))}
        />
        <MenuButton
          label={t('menu.of', { name })}
          items={() => variantMenu(variant, () => setWantsNote(true))}
        >
          <Ellipsis />
        </MenuButton>
      </header>
      {(wantsNote || variant.note) && (
        <Field
          aria-label={t('column.note')}
          placeholder={t('column.note')}
          autoFocus={wantsNote}
          value={variant.note ?? ''}
          onCommit={write((draft, text) => setOptional(draft, 'note', text))}
        />
      )}
      <VariantResult variant={variant} />
      {variant.spells.length > 0 ? (
        <CastList variant={variant} spells={spells} />
      ) : (
        <p className="muted">{t('noSpells')}</p>
      )}
      {worn.length > 0 && (
        <div className="chips" role="group" aria-label={t('list.items')}>
          {worn.map((item) => (
            <MenuButton key={item.id} className="chip" items={() => itemMenu(item)}>
              {nameOf(item)}
            </MenuButton>
          ))}
        </div>
      )}
      <div className="row">
        {adder(
          t('one.spells'),
          uncast.map((spell) => ({
            label: nameOf(spell),
            run: () => editVariant(variant, (draft, plan) => addCast(plan, draft, spell.id)),
          })),
        )}
        {adder(
          t('one.items'),
          unworn.map((item) => ({ label: nameOf(item), run: wear(item.id, true) })),
        )}
      </div>
      <footer>
        <VariantAdvice variant={variant} />
        <button
          type="button"
          className="quiet"
          aria-pressed={isChosen}
          title={t('variant.choose.hint')}
          onClick={() => choose(variant, !isChosen)}
        >
          {isChosen ? <BookmarkCheck /> : <Bookmark />} {t(isChosen ? 'variant.chosen' : 'variant.choose')}
        </button>
      </footer>
    </div>
  );
});
