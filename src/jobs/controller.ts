// Every job runs through a controller, which holds its request, its last answer and how far it has got.
import { createStore } from 'zustand/vanilla';
import type { AnswerOf, JobName, RequestOf } from './jobs.ts';
import { submit } from './workers.ts';

export interface Run<Name extends JobName> {
  request: RequestOf<Name>;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  startedAt: number;
  /** The best so far, until the run is done. */
  answer: AnswerOf<Name> | null;
}

export class JobController<Name extends JobName> {
  /** The latest run. */
  readonly store = createStore<Run<Name> | null>(() => null);
  private withdraw = (): void => {};

  constructor(
    private readonly name: Name,
    private readonly priority: number,
    private readonly wantsProgress = false,
  ) {}

  get run(): Run<Name> | null {
    return this.store.getState();
  }

  /** Replaces the earlier run. `hints` help the search and are no part of its question, so the answer outlives a change in them. */
  start(request: RequestOf<Name>, hints?: Partial<RequestOf<Name>>): void {
    this.withdraw();
    const { name, priority, wantsProgress } = this;
    this.withdraw = submit({
      name,
      request: { ...request, ...hints },
      priority,
      onProgress: wantsProgress ? (answer) => this.update({ answer }) : undefined,
      onDone: (answer) => this.update({ answer, status: 'done' }),
      onError: () => this.update({ status: 'failed' }),
    });
    this.store.setState({ request, status: 'running', startedAt: Date.now(), answer: null }, true);
  }

  readonly cancel = (): void => {
    if (this.run?.status !== 'running') return;
    this.withdraw();
    this.update({ status: 'cancelled' });
  };

  private update(change: Partial<Run<Name>>): void {
    this.store.setState((run) => run && { ...run, ...change }, true);
  }
}
