import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { ArrowDown, ArrowUp, Check, Ellipsis, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CastMark } from '../../advice/changes.ts';
import { contributionsOf, isSameFactor } from '../../advice/contributions.ts';
import { rowById } from '../../core/plan.ts';
import { formatFactor } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { moveCast, removeCast } from '../../state/edits/loadout.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { changeOwner } from '../../state/edits/owners.ts';
import { current } from '../app-state.ts';
import { edit } from '../editing.ts';
import { MenuButton, type MenuItem } from '../overlays/menu.tsx';
import { openOwnerForm } from '../tables/open-owner-form.tsx';
import { editVariant } from '../variant-actions.ts';
import { useDeferredVariant } from './VariantResult.tsx';

const MARK_ICONS = { earlier: ArrowUp, later: ArrowDown, added: Plus };

interface Props {
  /** The key of its contribution. */
  id: string;
  name: string;
  mark: CastMark;
  variant: ShownVariant;
  baseline: ShownVariant;
  place: number;
  /** How many of the first spells are cast already. */
  fixed: number;
}

function castMenu({ variant, place, fixed }: Props): MenuItem[] {
  const { planId, plan } = current();
  const { id, name, count, keep = 0 } = rowById(plan.spells, variant.spells[place]!);
  const keeping = (kept: number, label: string): MenuItem[] =>
    kept === keep || kept > count
      ? []
      : [
          {
            label,
            run: () =>
              edit(
                planId,
                changeOwner('spells', id, { keep: kept || undefined }),
                t(kept > 0 ? 'keep.done' : 'keep.none.done', { name, count: kept }),
              ),
          },
        ];
  const change = (made: Edit) => (): unknown => editVariant(planId, variant, made);
  return [
    {
      label: t('cast.earlier'),
      isDisabled: place <= fixed,
      run: change(moveCast(variant, place, place - 1)),
    },
    {
      label: t('cast.later'),
      isDisabled: place < fixed || place === variant.spells.length - 1,
      run: change(moveCast(variant, place, place + 1)),
    },
    ...keeping(1, t('keep.one')),
    ...(count > 1 ? keeping(count, t('keep.all', { count })) : []),
    ...keeping(0, t('keep.none')),
    {
      label: t('picker.correct'),
      run: () => openOwnerForm({ planId, list: 'spells', id }),
    },
    {
      label: t('cast.remove'),
      isDangerous: true,
      isDisabled: place < fixed,
      run: change(removeCast(variant, place)),
    },
  ];
}

/** What the spell multiplies the ratio by. It is quiet where the baseline has the same. */
function Factor({ id, variant, baseline }: Pick<Props, 'id' | 'variant' | 'baseline'>): ReactNode {
  const [own, base] = [useDeferredVariant(variant), useDeferredVariant(baseline)].map(({ standing }) =>
    standing?.answer ? contributionsOf(standing.answer).get(id)?.factor : undefined,
  );
  if (own === undefined) return null;
  const isSame = base !== undefined && isSameFactor(own, base);
  return (
    <span
      className={isSame ? 'factor' : 'factor differs'}
      title={`${t('cast.factor')}: ${formatFactor(own, 4)}`}
    >
      {formatFactor(own)}
    </span>
  );
}

export function Cast(props: Props): ReactNode {
  const { id, name, mark, variant, baseline, place, fixed } = props;
  const isCast = place < fixed;
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({
      id,
      disabled: { draggable: isCast, droppable: isCast },
      attributes: { roleDescription: t('cast.movable') },
    });
  const Mark = mark === 'same' ? null : MARK_ICONS[mark];
  return (
    <li
      ref={setNodeRef}
      className={`${mark} ${isDragging ? 'dragged' : ''}`}
      style={{ transform: CSS.Translate.toString(transform && { ...transform, x: 0 }), transition }}
      {...(!isCast && listeners)}
    >
      {isCast ? (
        <span className="handle" title={t('cast.already')}>
          <Check role="img" aria-hidden={false} aria-label={t('cast.already')} />
        </span>
      ) : (
        <button
          ref={setActivatorNodeRef}
          type="button"
          className="handle"
          {...attributes}
          aria-label={t('cast.move', { name })}
        >
          {Mark ? <Mark /> : place + 1}
        </button>
      )}
      <span className="cell-text" title={mark === 'same' ? name : `${name}: ${t(`cast.${mark}.mark`)}`}>
        {name}
      </span>
      {mark !== 'same' && <span className="for-readers">{t(`cast.${mark}.mark`)}</span>}
      <Factor id={id} variant={variant} baseline={baseline} />
      <MenuButton label={t('menu.of', { name })} items={() => castMenu(props)}>
        <Ellipsis />
      </MenuButton>
    </li>
  );
}
