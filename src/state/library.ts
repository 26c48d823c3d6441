import { dequal } from 'dequal/lite';
import { createStore } from 'zustand/vanilla';
import { findRow, type Plan } from '../core/plan.ts';
import { fail } from '../io/problem.ts';
import { writeRecord } from '../io/record.ts';
import { applyEdit } from './apply.ts';
import type { Edit, Remark, Report } from './edits/edit.ts';
import {
  type Entry,
  findDeleted,
  findEntry,
  isUneditedLink,
  isUnsaved,
  isUntouchedSample,
  type KeptView,
  lastEdited,
  type LibraryState,
  newEntry,
  openEntry,
  SAMPLE_KEY,
  undoTarget,
  type View,
  withOwnIds,
} from './entry.ts';
import {
  type History,
  type Move,
  nextSerial,
  NO_HISTORY,
  type Present,
  remember,
  type ScreenState,
  stepBack,
  stepForward,
} from './history.ts';
import { newId } from './ids.ts';
import type { PlanStorage, StorageTrouble } from './storage.ts';
import { type SyncEvent, syncPlans, withSave } from './tab-sync.ts';
import { questIn } from './view.ts';

/** One edit or one deletion of a plan, for taking back just that. */
export interface UndoStep {
  planId: string;
  serial: number;
}

export interface EditResult {
  /** Null if the edit changed nothing. */
  step: UndoStep | null;
  remarks: Remark[];
}

/** `shown-gone`: another tab deleted the quest or the variant that was on screen. */
export type LibraryEvent = SyncEvent | { type: 'shown-gone'; name: string };

function recordOf(entry: Entry): string {
  return writeRecord({ ...entry, fromLink: isUneditedLink(entry) }, entry.json);
}

/** The player's plans. It passes each edit through the history to the storage, and tells the screen. */
export class Library {
  readonly store = createStore<LibraryState>(() => ({
    entries: [],
    deleted: [],
    unreadable: [],
    view: { planId: '' },
    trouble: null,
  }));

  private readonly tabId = newId();
  /** Why the last save failed. */
  private lastTrouble: StorageTrouble | null = null;
  private isBlocked = false;

  constructor(
    readonly storage: PlanStorage,
    private readonly sample: () => Plan,
    private readonly onEvent: (event: LibraryEvent) => void,
    private readonly screenOf?: (planId: string) => ScreenState,
  ) {}

  private get state(): LibraryState {
    return this.store.getState();
  }

  /**
   * Opens the tab's `own` view or, failing that, the plan edited last, at the quest of the `latest` view if that is of this plan.
   */
  start(own: KeptView, latest: KeptView): void {
    this.isBlocked = this.storage.keys('plans') === null;
    const { entries: stored, deleted, unreadable } = syncPlans(this.state, this.storage) ?? this.state;
    const find = (among: readonly Entry[]): Entry | undefined =>
      among.findLast(({ key }) => key === own.planId);
    // The untouched example is in no storage, so the tab that showed it makes it again.
    const lacksSample = own.isSample && ![...stored, ...unreadable].some(({ key }) => key === own.planId);
    const entries = lacksSample ? [...stored, this.sampleEntry(own.planId, own.planId)] : stored;
    const entry = find(entries) ?? find(deleted.map((each) => each.entry)) ?? lastEdited(entries);
    const view = [own, latest].find(({ planId }) => planId === entry?.key);
    const shown = {
      planId: entry?.id ?? '',
      questId: view?.questId,
      variantId: view === own ? own.variantId : undefined,
    };
    this.update({ entries, deleted, unreadable, view: shown });
  }

  show(view: View): void {
    this.update({ view });
  }

  /** One undoable step. Throws InputError, and changes nothing, if its target is gone or the plan would not open again. */
  edit(planId: string, edit: Edit): EditResult {
    const entry = this.freshEntry(planId) ?? fail('plan-deleted');
    const { plan, json, report } = applyEdit(entry.plan, edit);
    const isOpen = this.state.view.planId === planId;
    const view = isOpen ? this.viewAfter(entry.plan, plan, report.shown) : this.state.view;
    if (json === entry.json) {
      if (view !== this.state.view) this.show(view);
      if (report.versions) this.setVersions(planId, report.versions, report.edited);
      return { step: null, remarks: report.remarks };
    }
    const history = this.withStep(entry, report.versions && (entry.versions ?? []));
    // The plan may have come from a device whose clock is ahead.
    const edited = report.edited ?? Math.max(Date.now(), entry.edited + 1);
    this.put(
      { ...entry, plan, json, edited, history, versions: report.versions ?? entry.versions },
      { view },
    );
    return { step: { planId, serial: history.past.at(-1)!.serial }, remarks: report.remarks };
  }

  /** It is no edit, so there is nothing to undo, and the untouched example stays out of the storage. */
  setVersions(planId: string, versions: string[], edited?: number): void {
    const entry = findEntry(this.state, planId);
    if (!entry || dequal(entry.versions, versions)) return;
    const next = { ...entry, versions, edited: edited ?? entry.edited };
    if (entry.revision > 0 && !isUnsaved(entry)) this.storage.savePlan(entry.key, recordOf(next));
    this.put(next);
  }

  /** For what the plan remembers beside its content. It is no step to undo, and is dropped if the plan is no longer the one `seen`. */
  amend(planId: string, seen: Plan, plan: Plan): void {
    const entry = this.freshEntry(planId);
    if (entry?.plan !== seen || isUntouchedSample(entry)) return;
    this.put({ ...entry, plan, json: JSON.stringify(plan) });
  }

  /** Puts a version that a merge or a replacement has overwritten among the deleted plans, as a plan of its own. */
  keepOverwritten(old: Entry): void {
    const [id, at] = [newId(), Date.now()];
    const entry = {
      ...old,
      id,
      key: id,
      identity: id,
      versions: undefined,
      created: old.created + 1,
      history: NO_HISTORY,
    };
    const kept = { entry, at, storedAs: this.storeDeleted(entry, at), serial: null, wasHere: false };
    this.update({ deleted: [...this.state.deleted, kept] });
  }

  /** An undoable step in which only the screen changes, as when it refuses a text. One that reverts the last step cancels it. */
  changeScreen(planId: string, change: () => void): void {
    const entry = findEntry(this.state, planId);
    const history = entry && this.withStep(entry);
    change();
    if (!entry || !history || history.past.at(-1)?.screen?.isCurrent()) return;
    const { past } = entry.history;
    const isReverted = past.at(-1)?.plan === entry.plan && past.at(-1)?.screen?.isCurrent();
    this.put({ ...entry, history: isReverted ? { past: past.slice(0, -1), future: [] } : history });
  }

  /** Takes back the given step, if nothing has been built on it. Says whether it did. */
  undo(step: UndoStep | null = undoTarget(this.state)): boolean {
    if (!step) return false;
    if (findDeleted(this.state, step.planId)?.serial === step.serial) return this.restore(step.planId);
    const entry = this.freshEntry(step.planId);
    const move = entry && stepBack(entry.history, this.presentOf(entry));
    return move?.to.serial === step.serial && this.travel(entry!, move);
  }

  redo(): boolean {
    const entry = this.freshEntry(this.state.view.planId);
    const move = entry && stepForward(entry.history, this.presentOf(entry));
    return move ? this.travel(entry, move) : false;
  }

  /** Always as a new plan, which is then shown where it asks to be. It keeps its `id`, unless another plan has that. */
  add({ shown, ...plan }: Plan, { fromLink = false } = {}): void {
    const id = newId();
    const created = Math.max(Date.now(), ...this.state.entries.map((entry) => entry.created + 1));
    if (this.state.entries.some(({ identity }) => identity === plan.id)) delete plan.id;
    this.put(
      { ...newEntry(id, id, plan, created), fromLink },
      {
        view: { planId: id, questId: shown?.quest, variantId: shown?.variant },
      },
    );
  }

  /** The plan stays among the deleted ones for as long as there is room. Null if it is gone already. */
  remove(planId: string): UndoStep | null {
    const entry = this.freshEntry(planId);
    if (!entry) return null;
    const [at, serial] = [Date.now(), nextSerial()];
    // The copy goes first, so that another tab finds it as soon as it misses the plan.
    let storedAs = isUntouchedSample(entry) ? null : this.storeDeleted(entry, at);
    this.storage.write('plans', entry.key, null);
    this.storage.write('evenings', entry.key, null);
    storedAs ??= isUntouchedSample(entry) ? null : this.storeDeleted(entry, at);
    const { entries, deleted, view } = this.state;
    this.update({
      entries: entries.filter((each) => each !== entry),
      deleted: [...deleted, { entry, at, storedAs, serial, wasHere: true }],
      view: view.planId === planId ? { planId: '' } : view,
    });
    this.saveUnsaved();
    return { planId, serial };
  }

  /** Brings a deleted plan back and shows it. Says whether it did. */
  restore(planId: string): boolean {
    this.sync();
    const deleted = findDeleted(this.state, planId);
    const view = this.state.view.planId === planId ? this.state.view : { planId };
    if (!deleted) {
      if (findEntry(this.state, planId)) this.show(view);
      return view === this.state.view;
    }
    const { entry } = deleted;
    const entries = this.state.entries.filter((each) => each.key !== entry.key || !isUntouchedSample(each));
    const isTaken = [...entries, ...this.state.unreadable].some(({ key }) => key === entry.key);
    const putBack = deleted.storedAs ? this.storage.takeOut(deleted.storedAs) : null;
    const isBack = entries.some(({ identity }) => identity === entry.identity);
    const restored = this.saved({
      ...entry,
      ...(isBack && { identity: newId(), versions: undefined }),
      key: isTaken ? newId() : entry.key,
      savedJson: null,
    });
    // A plan that has no room among the live ones must still outlive the page.
    if (isUnsaved(restored)) putBack?.();
    const others = this.state.deleted.filter((each) => each !== deleted);
    this.update({ entries: [...entries, restored], deleted: others, view });
    return true;
  }

  discardDeleted(planId: string): void {
    const deleted = findDeleted(this.state, planId);
    if (deleted?.storedAs) this.storage.write('deleted', deleted.storedAs, null);
    this.update({ deleted: this.state.deleted.filter((each) => each !== deleted) });
    this.saveUnsaved();
  }

  discardUnreadable(key: string): void {
    this.storage.write('plans', key, null);
    this.update({ unreadable: this.state.unreadable.filter((stored) => stored.key !== key) });
    this.saveUnsaved();
  }

  /** Puts the untouched example into the current language. */
  refreshSample(): void {
    const entries = this.state.entries.map((entry) =>
      isUntouchedSample(entry) ? this.sampleEntry(entry.id, entry.key) : entry,
    );
    this.update({ entries });
  }

  /** Takes in what other tabs did, to one key or to all. */
  sync(key?: string): void {
    const synced = syncPlans(this.state, this.storage, key);
    if (!synced) return;
    const { events, ...plans } = synced;
    const isKeptApart = ({ id }: Entry): boolean => events.some(({ planId }) => planId === id);
    // The view is pinned, so that another tab cannot turn it from one of the player's variants to another by choosing.
    const { plan } = openEntry(this.state);
    const quest = questIn(plan, this.state.view);
    const variant = findRow(plan.variants, this.state.view.variantId ?? quest?.chosen);
    this.update({
      ...plans,
      entries: plans.entries.map((entry) => (isKeptApart(entry) ? this.saved(entry) : entry)),
      view: { ...this.state.view, variantId: variant?.id },
    });
    for (const event of events) this.onEvent(event);
    const now = openEntry(this.state).plan;
    if (quest && !findRow(now.quests, quest.id)) this.onEvent({ type: 'shown-gone', name: quest.name });
    else if (variant?.name && !findRow(now.variants, variant.id))
      this.onEvent({ type: 'shown-gone', name: variant.name });
  }

  /** Tries again to save what the storage refused. */
  saveUnsaved(): void {
    for (const { id } of this.state.entries.filter(isUnsaved)) {
      const entry = this.freshEntry(id);
      const saved = entry && this.saved(entry);
      if (saved && saved !== entry) this.put(saved);
    }
  }

  /** Another tab's change may be in the storage before its event arrives. */
  private freshEntry(planId: string): Entry | undefined {
    const key = findEntry(this.state, planId)?.key;
    if (key !== undefined) this.sync(key);
    return findEntry(this.state, planId);
  }

  /** Choosing a variant for the open quest, or letting go of one, turns the view to that quest's plan. */
  private viewAfter(before: Plan, after: Plan, shown: Report['shown']): View {
    const { view } = this.state;
    const [was, is] = [before, after].map(({ quests }) => findRow(quests, view.questId)?.chosen);
    const next = { ...view, ...(was !== is && { variantId: undefined }), ...shown };
    if (next.questId !== view.questId) return { planId: view.planId, ...shown };
    return next.variantId === view.variantId ? view : next;
  }

  private presentOf({ id, plan, edited, versions = [] }: Entry): Present {
    return { plan, edited, versions, screen: this.screenOf?.(id) };
  }

  private withStep(entry: Entry, versions?: string[]): History {
    const { planId, ...shown } = this.state.view;
    return remember(entry.history, { ...this.presentOf(entry), versions, ...(planId === entry.id && shown) });
  }

  private travel(entry: Entry, { history, to }: Move): true {
    const { plan, edited, versions = entry.versions, screen, questId, variantId } = to;
    screen?.restore();
    const view = { planId: entry.id, questId, variantId };
    this.put({ ...entry, plan, json: JSON.stringify(plan), edited, versions, history }, { view });
    return true;
  }

  /** The entry as it is after an attempt to save it. */
  private saved(entry: Entry): Entry {
    if (!isUnsaved(entry)) return entry;
    const ancestry = withSave(entry.ancestry, this.tabId);
    const next = { ...entry, revision: entry.revision + 1, modified: Date.now(), ancestry };
    const trouble = this.storage.savePlan(entry.key, recordOf(next));
    this.lastTrouble = trouble ?? this.lastTrouble;
    return trouble ? entry : { ...next, savedJson: entry.json, ownSave: ancestry.at(-1)! };
  }

  private storeDeleted(entry: Entry, at: number): string | null {
    const storedAs = `${at}-${newId()}`;
    const text = recordOf({ ...entry, deleted: { at, key: entry.key } });
    return this.storage.write('deleted', storedAs, text) ? null : storedAs;
  }

  private sampleEntry(id: string, key: string): Entry {
    const entry = newEntry(id, key, this.sample(), 0);
    return { ...entry, savedJson: entry.json };
  }

  private put(entry: Entry, more: Partial<LibraryState> = {}): void {
    const others = this.state.entries.filter(({ id }) => id !== entry.id);
    this.update({ entries: [...others, this.saved(entry)], ...more });
  }

  /** Keeps the state whole: there is always a plan, the view names what it shows, and the warning is true. */
  private update(change: Partial<LibraryState>): void {
    const next = { ...this.state, ...change };
    if (next.entries.length === 0) {
      const isTaken = next.unreadable.some(({ key }) => key === SAMPLE_KEY);
      const key = isTaken ? SAMPLE_KEY + newId() : SAMPLE_KEY;
      next.entries = [this.sampleEntry(findDeleted(next, key) ? newId() : key, key)];
    } else if (change.entries)
      next.entries = withOwnIds(next.entries.toSorted((a, b) => a.created - b.created));
    if (!findEntry(next, next.view.planId) && !findDeleted(next, next.view.planId))
      next.view = { planId: next.entries[0]!.id };
    const questId = questIn(openEntry(next).plan, next.view)?.id;
    if (questId !== next.view.questId) next.view = { ...next.view, questId };
    next.trouble = this.isBlocked ? 'blocked' : next.entries.some(isUnsaved) ? this.lastTrouble : null;
    this.store.setState(next);
  }
}
