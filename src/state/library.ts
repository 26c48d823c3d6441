import { produce } from 'immer';
import { createStore } from 'zustand/vanilla';
import type { Plan } from '../core/plan.ts';
import { checkPlanSize } from '../io/limits.ts';
import { fail, placeOf } from '../io/problem.ts';
import type { PlanRecord } from '../io/record.ts';
import { checkReferences } from '../io/references.ts';
import { newId } from './ids.ts';
import type { Shelf, StorageTrouble, Stored } from './storage.ts';

export const SAMPLE_ID = 'sample';
const UNDO_DEPTH = 200;

/** What is on screen. A quest or variant that no longer exists stands for the first of its list. */
export interface View {
  planId: string;
  questId?: string;
  variantId?: string;
}

interface Moment {
  plan: Plan;
  view: View;
}

/** Revision 0 is the untouched sample, which is not stored. */
export interface Entry extends PlanRecord {
  id: string;
  past: Moment[];
  future: Moment[];
  isUnsaved: boolean;
}

export interface LibraryState {
  entries: Entry[];
  view: View;
  trouble: StorageTrouble | null;
  unreadable: Stored[];
  /** Plans deleted in this visit, the latest last. */
  deleted: Entry[];
  /** Whether Undo brings back a plan rather than an edit. */
  wasDeleteLast: boolean;
  /** Counts the times that this tab's version was kept as a plan of its own. */
  forks: number;
}

export function openEntry({ entries, view }: LibraryState): Entry {
  return entries.find(({ id }) => id === view.planId) ?? entries[0]!;
}

function entryOf(id: string, record: PlanRecord): Entry {
  return { id, ...record, past: [], future: [], isUnsaved: false };
}

/** The player's plans: their edits, undo, saving, and keeping in step with other tabs. */
export class Library {
  readonly store = createStore<LibraryState>(() => ({
    entries: [],
    view: { planId: '' },
    trouble: null,
    unreadable: [],
    deleted: [],
    wasDeleteLast: false,
    forks: 0,
  }));

  constructor(
    private readonly shelf: Shelf,
    private readonly sample: () => Plan,
  ) {}

  private get state(): LibraryState {
    return this.store.getState();
  }

  start(view: View): void {
    const ids = this.shelf.ids();
    const stored = (ids ?? []).flatMap((id) => this.shelf.news(id) ?? []);
    this.store.setState({
      view,
      trouble: ids ? null : 'blocked',
      unreadable: stored.filter(({ record }) => !record),
    });
    this.setEntries(stored.flatMap(({ id, record }) => (record ? [entryOf(id, record)] : [])));
  }

  show(view: Partial<View>): void {
    this.store.setState({
      view: view.planId ? { ...view, planId: view.planId } : { ...this.state.view, ...view },
    });
  }

  /** One undoable step. Throws InputError, and changes nothing, if the plan would not open again. */
  edit(recipe: (plan: Plan) => void): void {
    this.sync(openEntry(this.state).id);
    const entry = openEntry(this.state);
    const plan = produce(entry.plan, (draft) => {
      recipe(draft);
    });
    if (plan === entry.plan || JSON.stringify(plan) === JSON.stringify(entry.plan)) return;
    checkPlanSize(plan);
    // An edit begun before another tab's change may name what is gone by now.
    checkReferences(plan, (path, code, details) => fail(code, details, { place: placeOf(path) }));
    this.save({
      ...entry,
      plan,
      past: [...entry.past.slice(-UNDO_DEPTH), { plan: entry.plan, view: this.state.view }],
      future: [],
    });
  }

  undo(): void {
    if (this.state.wasDeleteLast) this.restore();
    else this.travel('past', 'future');
  }

  redo(): void {
    this.travel('future', 'past');
  }

  /** Always as a new plan, which is then shown. */
  add(plan: Plan): void {
    const created = Math.max(Date.now(), ...this.state.entries.map((entry) => entry.created + 1));
    const entry = entryOf(newId(), { revision: 0, created, plan });
    this.save(entry);
    this.show({ planId: entry.id });
  }

  remove(id: string): void {
    this.sync(id);
    this.shelf.write(id, null);
    this.forget(id);
    this.store.setState({ wasDeleteLast: true });
    for (const entry of this.state.entries) if (entry.isUnsaved) this.save(entry, true);
  }

  restore(): void {
    const entry = this.state.deleted.at(-1);
    if (!entry) return;
    this.store.setState({ deleted: this.state.deleted.slice(0, -1) });
    this.sync(entry.id);
    const isTaken = [
      ...this.state.entries.filter(({ revision }) => revision > 0),
      ...this.state.unreadable,
    ].some(({ id }) => id === entry.id);
    const id = isTaken ? newId() : entry.id;
    this.save({ ...entry, id });
    this.show({ planId: id });
  }

  discardUnreadable(id: string): void {
    this.shelf.write(id, null);
    this.store.setState({ unreadable: this.state.unreadable.filter((stored) => stored.id !== id) });
  }

  /** Puts the untouched sample into the current language. */
  refreshSample(): void {
    this.setEntries(
      this.state.entries.map((entry) => (entry.revision === 0 ? { ...entry, plan: this.sample() } : entry)),
    );
  }

  /** Takes in what another tab did to a plan. Its history goes, since an undo would revert the other's work. */
  sync(id: string): void {
    const news = this.shelf.news(id);
    if (news === undefined) return;
    const ours = this.state.entries.find((entry) => entry.id === id);
    this.store.setState({
      unreadable: [
        ...this.state.unreadable.filter((stored) => stored.id !== id),
        ...(news && !news.record ? [news] : []),
      ],
    });
    const wouldBeLost =
      ours &&
      ours.revision > 0 &&
      (ours.isUnsaved || (news && (news.record?.revision ?? 0) <= ours.revision));
    if (wouldBeLost) this.fork(ours);
    const others = this.state.entries.filter((entry) => entry.id !== id);
    if (news?.record) this.setEntries([...others, entryOf(id, news.record)]);
    else if (news || wouldBeLost) this.setEntries(others);
    else this.forget(id);
  }

  syncAll(): void {
    for (const id of new Set([...this.state.entries.map((entry) => entry.id), ...(this.shelf.ids() ?? [])]))
      this.sync(id);
  }

  private fork(entry: Entry): void {
    const id = newId();
    this.save({ ...entry, id, created: entry.created + 1 });
    this.store.setState({ forks: this.state.forks + 1 });
    if (this.state.view.planId === entry.id) this.show({ ...this.state.view, planId: id });
  }

  private forget(id: string): void {
    const { entries, deleted } = this.state;
    this.store.setState({ deleted: [...deleted, ...entries.filter((entry) => entry.id === id)] });
    this.setEntries(entries.filter((entry) => entry.id !== id));
  }

  private travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    this.sync(openEntry(this.state).id);
    const entry = openEntry(this.state);
    const moment = entry[from].at(-1);
    if (!moment) return;
    this.save({
      ...entry,
      plan: moment.plan,
      [from]: entry[from].slice(0, -1),
      [to]: [...entry[to], { ...moment, plan: entry.plan }],
    });
    this.show({ ...moment.view, planId: entry.id });
  }

  private save(changed: Entry, wasDeleteLast = false): void {
    const entry = { ...changed, revision: changed.revision + 1 };
    const trouble = this.shelf.write(entry.id, entry);
    const entries = [
      ...this.state.entries.filter(({ id }) => id !== entry.id),
      { ...entry, isUnsaved: trouble !== null },
    ];
    this.setEntries(entries, {
      wasDeleteLast,
      trouble: trouble ?? (entries.some(({ isUnsaved }) => isUnsaved) ? this.state.trouble : null),
    });
  }

  private setEntries(entries: Entry[], more: Partial<LibraryState> = {}): void {
    const sampleId = this.state.unreadable.some(({ id }) => id === SAMPLE_ID)
      ? SAMPLE_ID + newId()
      : SAMPLE_ID;
    const shown =
      entries.length > 0 ? entries : [entryOf(sampleId, { revision: 0, created: 0, plan: this.sample() })];
    const sorted = shown.toSorted((a, b) => a.created - b.created);
    const { view } = this.state;
    this.store.setState({
      entries: sorted,
      view: sorted.some(({ id }) => id === view.planId) ? view : { planId: sorted[0]!.id },
      ...more,
    });
  }
}
