import { Bookmark, BookmarkCheck, Ellipsis, Plus } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { type Item, timesIn, type Variant } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { addCast, setWorn, setWornEverywhere } from '../../state/edits/loadout.ts';
import { changeVariant, chooseVariant, clearChoice } from '../../state/edits/variants.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { Field } from '../common/Field.tsx';
import { tableName } from '../common/held-texts.ts';
import { MenuButton, type MenuItem } from '../common/menu.tsx';
import { nameOf } from '../common/names.ts';
import { edit, editOrThrow } from '../editing.ts';
import { showVariant, variantMenu } from './actions.ts';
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
  const planId = usePlanId();
  const isShown = useLive((current) => current.variant?.id === variant.id);
  const isChosen = useLive(({ quest }) => quest?.chosen === variant.id);
  const [wantsNote, setWantsNote] = useState(false);
  const fallbackName = t('variant.numbered', { number });
  const name = variant.name || fallbackName;
  const uncast = spells.filter(({ id, maxPerFight }) => timesIn(variant.spells, id) < maxPerFight);
  const [worn, unworn] = [true, false].map((isWorn) =>
    items.filter(({ id }) => variant.items.includes(id) === isWorn),
  ) as [Item[], Item[]];

  const table = tableName(planId, 'variants', variant.id);
  const wear = (id: string, isWorn: boolean) => (): unknown => edit(planId, setWorn(variant, id, isWorn));
  const itemMenu = ({ id }: Item): MenuItem[] => [
    { label: t('item.takeOff'), run: wear(id, false) },
    { label: t('item.wearAll'), run: () => edit(planId, setWornEverywhere(variant, id, true)) },
    { label: t('item.takeOffAll'), run: () => edit(planId, setWornEverywhere(variant, id, false)) },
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
          table={table}
          field="name"
          onCommit={(text) => editOrThrow(planId, changeVariant(variant, { name: text.trim() }))}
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
          table={table}
          field="note"
          onCommit={(text) => editOrThrow(planId, changeVariant(variant, { note: text.trim() || undefined }))}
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
            run: () => edit(planId, addCast(variant, spell.id)),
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
          onClick={() => edit(planId, isChosen ? clearChoice(variant.quest) : chooseVariant(variant))}
        >
          {isChosen ? <BookmarkCheck /> : <Bookmark />} {t(isChosen ? 'variant.chosen' : 'variant.choose')}
        </button>
      </footer>
    </div>
  );
});
