import { Check, Pencil, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { findRow, MAX_WORN, type Plan } from '../../core/plan.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/all-words.ts';
import { LIMITS } from '../../io/limits.ts';
import { newId } from '../../state/ids.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { useLive, usePlan } from '../app-state.ts';
import { closeDialog, Dialog, useSaving } from '../overlays/dialog.tsx';
import { effectText } from '../wording/effect-text.ts';
import { variantName } from '../wording/names.ts';
import { editOrThrow } from '../editing.ts';
import { findSuggestions, isSpelled } from '../grid/suggestions.ts';
import { knownOptions } from '../tables/effect-columns.ts';
import OwnerForm, { createOwner } from '../tables/OwnerForm.tsx';
import { useWorths } from '../tables/worth.tsx';
import { wearBestGear } from '../wear-best-gear.ts';
import { type PickerRow, pickerRows } from './picker-rows.ts';

const MOST_LISTED = 100;

interface Props {
  planId: string;
  address: ShownVariant;
  list: 'spells' | 'items';
}

/** The arrows walk from the search field through the lines. */
function walk(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, .pick:enabled')];
  stops[stops.findIndex((stop) => stop === document.activeElement) + step]?.focus();
}

function Line({
  row,
  isToggle,
  onPick,
  onCorrect,
}: {
  row: PickerRow;
  isToggle: boolean;
  onPick: () => void;
  onCorrect: () => void;
}): ReactNode {
  const { owner, text, change, isOn, gain, promise, facts } = row;
  return (
    <li>
      <button
        type="button"
        className="pick"
        disabled={!change}
        aria-pressed={isToggle ? isOn : undefined}
        onClick={onPick}
      >
        <Check className={isOn ? '' : 'unseen'} />
        <strong className="cell-text">{text}</strong>
        <span className={(gain ?? 0) > 0 ? 'good' : 'muted'}>{promise}</span>
        <small>{owner.effects.map(effectText).join('; ')}</small>
        <small>{facts}</small>
      </button>
      <button
        type="button"
        className="icon"
        aria-label={t('picker.correctOne', { name: text })}
        title={t('picker.correct')}
        onClick={onCorrect}
      >
        <Pencil />
      </button>
    </li>
  );
}

function Choices({
  planId,
  list,
  plan,
  variant,
}: Omit<Props, 'address'> & { plan: Plan; variant: ShownVariant }): ReactNode {
  const [search, setSearch] = useState('');
  const [form, setForm] = useState<{ id: string; isNew: boolean } | null>(null);
  const { save, attempt, refusal } = useSaving();
  const { answer, isStale } = useWorths(planId, plan, variant);
  const rows = useMemo(
    () => pickerRows(plan, variant, list, isStale ? null : answer),
    [plan, variant, list, answer, isStale],
  );
  if (form) {
    const onClose = (): void => (form.isNew ? closeDialog() : setForm(null));
    return (
      <OwnerForm
        planId={planId}
        list={list}
        id={form.id}
        addsTo={form.isNew ? variant : undefined}
        onClose={onClose}
      />
    );
  }

  const name = search.trim();
  const found = name ? findSuggestions(rows, name) : rows.slice(0, MOST_LISTED);
  const known = (name ? findSuggestions(knownOptions(list), name) : knownOptions(list)).filter(
    (option) => !rows.some(({ text }) => isSpelled(option, text)),
  );
  const mayCreate = ![...found, ...known].some((each) => isSpelled(each, name));
  // Gear is changed several items at a time, so its picker stays open.
  const pick = ({ change }: PickerRow): void =>
    (list === 'items' ? attempt : save)(() => change && editOrThrow(planId, change));
  const create = (named: string): void => {
    const id = newId();
    if (!named || createOwner({ planId, list, id, addsTo: variant }, named)) setForm({ id, isNew: true });
  };
  const takeFirst = (): void => {
    const first = found.find(({ change }) => change);
    if (first) pick(first);
    else if (known[0] || mayCreate) create(known[0]?.text ?? name);
  };

  return (
    <Dialog title={`${t(`picker.${list}`)}: ${variantName(plan, variant)}`} className="picker">
      <div onKeyDown={walk}>
        <input
          type="search"
          data-first
          maxLength={LIMITS.text}
          aria-label={t('picker.search')}
          placeholder={t('picker.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !name || event.nativeEvent.isComposing) return;
            event.preventDefault();
            takeFirst();
          }}
        />
        <ul>
          {found.map((row) => (
            <Line
              key={row.owner.id}
              row={row}
              isToggle={list === 'items'}
              onPick={() => pick(row)}
              onCorrect={() => setForm({ id: row.owner.id, isNew: false })}
            />
          ))}
          {known.map(({ text, detail }) => (
            <li key={text}>
              <button type="button" className="pick" onClick={() => create(text)}>
                <Plus />
                <strong className="cell-text">{text}</strong>
                <span className="muted">{t('picker.known')}</span>
                <small>{detail}</small>
              </button>
            </li>
          ))}
        </ul>
        {!name && rows.length > MOST_LISTED && (
          <p className="muted">{t('more', { count: rows.length - MOST_LISTED })}</p>
        )}
      </div>
      {refusal}
      <footer>
        {list === 'items' && (
          <p role="status" className={variant.items.length > MAX_WORN ? 'bad' : 'muted'}>
            {t('gear.limit', { count: variant.items.length, max: MAX_WORN })}
          </p>
        )}
        {(mayCreate || !name) && (
          <button type="button" onClick={() => create(name)}>
            <Plus />{' '}
            <span className="cell-text">{name ? t('picker.create', { name }) : t(`picker.new.${list}`)}</span>
          </button>
        )}
        {list === 'items' && rows.length > 0 && (
          <button type="button" onClick={() => save(() => wearBestGear(variant))}>
            {t('gear.best')}
          </button>
        )}
        {list === 'items' && (
          <button type="button" className="primary" onClick={closeDialog}>
            {t('done')}
          </button>
        )}
      </footer>
    </Dialog>
  );
}

/** Adds a spell to a variant, or changes its gear. Either can be created or corrected on the way. */
export default function Picker({ planId, address, list }: Props): ReactNode {
  const plan = usePlan(planId);
  const variant = useLive((live) => {
    const quest = live.planId === planId ? findRow(live.plan.quests, address.quest) : undefined;
    const own = quest && live.evening.planOf(quest);
    // Recommended may come to be drawn as one of the player's variants.
    return (
      quest && (findRow(live.evening.columnsOf(quest), address.id) ?? (address.recommended && own?.variant))
    );
  });
  if (plan && variant) return <Choices planId={planId} list={list} plan={plan} variant={variant} />;
  return (
    <Dialog title={t(`picker.${list}`)}>
      <p role="alert">{describeProblem({ code: plan ? 'gone' : 'plan-deleted', details: {} })}</p>
    </Dialog>
  );
}
