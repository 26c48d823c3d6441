import { Bookmark, BookmarkCheck, Ellipsis, Pin, Plus, Shirt } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { gearChanges } from '../../advice/changes.ts';
import type { Variant } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { changeVariant, chooseVariant, clearChoice, setBaseline } from '../../state/edits/variants.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { Field } from '../inputs/Field.tsx';
import { tableName } from '../inputs/held-texts.ts';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { MenuButton } from '../overlays/menu.tsx';
import { nameOf } from '../wording/names.ts';
import { editOrThrow } from '../editing.ts';
import { editVariant, showVariant } from '../variant-actions.ts';
import { CastList } from './CastList.tsx';
import { variantMenu } from './variant-menu.ts';
import { VariantAdvice } from './VariantAdvice.tsx';
import { useDeferredVariant, VariantResult } from './VariantResult.tsx';

const Picker = lazyPart(() => import('./Picker.tsx'), { isOverlay: true });

interface Props {
  variant: Variant;
  baseline: Variant;
  number: number;
  isAlone: boolean;
}

/** A sure loss is not offered for reserving, nor is what cannot be cast. */
function ReserveButton({ variant }: { variant: Variant }): ReactNode {
  const planId = usePlanId();
  const isChosen = useLive(({ quest }) => quest?.chosen === variant.id);
  const { standing } = useDeferredVariant(variant);
  if (!isChosen && (!standing?.answer || !standing.isCastable || standing.grade === 'sure-loss')) return null;
  const label = t(isChosen ? 'variant.chosen' : 'variant.choose');
  return (
    <button
      type="button"
      className="icon"
      aria-pressed={isChosen}
      aria-label={label}
      title={`${label}. ${t('variant.choose.hint')}`}
      onClick={() =>
        editVariant(planId, variant, isChosen ? clearChoice(variant.quest) : chooseVariant(variant))
      }
    >
      {isChosen ? <BookmarkCheck /> : <Bookmark />}
    </button>
  );
}

function Gear({
  variant,
  baseline,
  onOpen,
}: Pick<Props, 'variant' | 'baseline'> & { onOpen: () => void }): ReactNode {
  const items = useLive(({ plan }) => plan.items);
  if (items.length === 0) return null;
  const changes = gearChanges(items, baseline.items, variant.items);
  const summary = variant === baseline ? t('gear.count', { count: variant.items.length }) : t('gear.same');
  return (
    <button type="button" className="gear" title={t('picker.items')} onClick={onOpen}>
      <Shirt role="img" aria-hidden={false} aria-label={t('picker.items')} />
      <span>
        {changes.length === 0 && <span className="cell-text">{summary}</span>}
        {changes.flatMap(({ on, off }) => [
          on && <ins key={on.id} className="cell-text">{`+ ${nameOf(on)}`}</ins>,
          off && <del key={off.id} className="cell-text">{`− ${nameOf(off)}`}</del>,
        ])}
      </span>
    </button>
  );
}

export const VariantColumn = memo(function VariantColumn({
  variant,
  baseline,
  number,
  isAlone,
}: Props): ReactNode {
  const planId = usePlanId();
  const isShown = useLive((current) => current.variant?.id === variant.id);
  const [wantsNote, setWantsNote] = useState(false);
  const fallbackName = t('variant.numbered', { number });
  const name = variant.name || fallbackName;
  const isBaseline = variant === baseline;
  const table = tableName(planId, 'variants', variant.id);
  const pick = (list: 'spells' | 'items'): void => {
    showVariant(variant);
    openDialog(<Picker planId={planId} address={variant} list={list} />);
  };

  return (
    <div
      role="group"
      aria-label={name}
      aria-current={isShown}
      className={isBaseline ? 'variant baseline' : 'variant'}
      onClick={() => showVariant(variant)}
      onFocus={() => showVariant(variant)}
    >
      <header>
        {!isAlone && (
          <button
            type="button"
            className="icon"
            aria-pressed={isBaseline}
            aria-label={t(isBaseline ? 'baseline.is' : 'baseline.set')}
            title={t(isBaseline ? 'baseline.is' : 'baseline.set')}
            onClick={() => editVariant(planId, variant, setBaseline(variant))}
          >
            <Pin />
          </button>
        )}
        <Field
          className="title"
          aria-label={t('variant.name')}
          title={name}
          placeholder={fallbackName}
          table={table}
          field="name"
          value={variant.name}
          onCommit={(text) => editOrThrow(planId, changeVariant(variant, { name: text.trim() }))}
        />
        <MenuButton
          label={t('menu.of', { name })}
          items={() => variantMenu(variant, () => setWantsNote(true))}
        >
          <Ellipsis />
        </MenuButton>
      </header>
      <VariantResult variant={variant} isAlone={isAlone} />
      <CastList variant={variant} baseline={baseline} />
      <div className="spread">
        <button
          type="button"
          className="quiet"
          aria-label={t('picker.spells')}
          onClick={() => pick('spells')}
        >
          <Plus /> {t('one.spells')}
        </button>
        <ReserveButton variant={variant} />
      </div>
      <Gear variant={variant} baseline={baseline} onOpen={() => pick('items')} />
      <VariantAdvice variant={variant} />
      {(wantsNote || variant.note) && (
        <Field
          aria-label={t('column.note')}
          placeholder={t('column.note')}
          autoFocus={wantsNote}
          table={table}
          field="note"
          value={variant.note ?? ''}
          onCommit={(text) => editOrThrow(planId, changeVariant(variant, { note: text.trim() || undefined }))}
        />
      )}
    </div>
  );
});
