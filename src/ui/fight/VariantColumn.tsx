import { Ellipsis, Pin, Plus, Shirt } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { gearChanges } from '../../advice/changes.ts';
import { t } from '../../i18n/all-words.ts';
import { changeVariant, chooseVariant, clearChoice } from '../../state/edits/variants.ts';
import { leftOutReason } from '../../planner/evening.ts';
import { isEmpty, type ShownVariant } from '../../planner/variants.ts';
import { useDeferred, useLive, usePlanId } from '../app-state.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { Field } from '../inputs/Field.tsx';
import { tableName } from '../inputs/held-texts.ts';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { MenuButton } from '../overlays/menu.tsx';
import { PlanMark } from '../recommendation/PlanMark.tsx';
import { nameOf } from '../wording/names.ts';
import { editOrThrow } from '../editing.ts';
import { editVariant, showVariant } from '../variant-actions.ts';
import { hasEvening } from '../wording/standing-text.ts';
import { CastList } from './CastList.tsx';
import { variantMenu } from './variant-menu.ts';
import { VariantAdvice } from './VariantAdvice.tsx';
import { VariantResult } from './VariantResult.tsx';

const Picker = lazyPart(() => import('./Picker.tsx'), { isOverlay: true });

interface Props {
  variant: ShownVariant;
  baseline: ShownVariant;
  number: number;
  isAlone: boolean;
}

function PinButton({ variant }: { variant: ShownVariant }): ReactNode {
  const planId = usePlanId();
  const isChosen = useLive(({ quest }) => quest?.chosen === variant.id);
  return (
    <button
      type="button"
      className="icon"
      aria-pressed={isChosen}
      aria-label={t('variant.choose')}
      title={t(isChosen ? 'variant.unpin' : 'variant.choose.hint')}
      disabled={variant.recommended === 'searching'}
      onClick={(event) => {
        // The column's own click would turn the view back from Recommended.
        event.stopPropagation();
        editVariant(planId, variant, isChosen ? clearChoice(variant.quest) : chooseVariant(variant));
      }}
    >
      <Pin />
    </button>
  );
}

function DeferredMark({ variant }: { variant: ShownVariant }): ReactNode {
  return <PlanMark shown={useDeferred()} variant={variant} />;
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
  const isOfEvening = useLive(({ plan }) => hasEvening(plan));
  const isLeftOut = useLive(({ evening, quest }) => quest !== null && leftOutReason(evening, quest) !== null);
  const [wantsNote, setWantsNote] = useState(false);
  const fallbackName = t('variant.numbered', { number });
  const name = variant.recommended ? t('recommended') : variant.name || fallbackName;
  const isBaseline = variant === baseline;
  // An empty Recommended has dropped nothing.
  const compared = isEmpty(variant) ? variant : baseline;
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
      aria-description={t('keys.board')}
      tabIndex={isShown ? 0 : -1}
      className={isBaseline ? 'variant baseline' : 'variant'}
      onClick={() => showVariant(variant)}
      onFocus={() => showVariant(variant)}
    >
      <p className="variant-marks">
        <DeferredMark variant={variant} />
        {isBaseline && !isAlone && <small title={t('baseline.hint')}>{t('baseline.mark')}</small>}
      </p>
      <header>
        <PinButton variant={variant} />
        {variant.recommended ? (
          <span className="cell-text muted">
            {isOfEvening && t(isLeftOut ? 'recommended.spare' : 'recommended.tonight')}
          </span>
        ) : (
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
        )}
        <MenuButton
          label={t('menu.of', { name })}
          items={() => variantMenu(variant, isBaseline, () => setWantsNote(true))}
        >
          <Ellipsis />
        </MenuButton>
      </header>
      <VariantResult variant={variant} isAlone={isAlone} />
      <CastList variant={variant} baseline={compared} />
      <div className="spread">
        <button
          type="button"
          className="quiet"
          aria-label={t('picker.spells')}
          onClick={() => pick('spells')}
        >
          <Plus /> {t('one.spells')}
        </button>
      </div>
      <Gear variant={variant} baseline={compared} onOpen={() => pick('items')} />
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
