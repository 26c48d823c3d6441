import { afterEach, describe, expect, test, vi } from 'vitest';
import { createQueue, PRIORITY } from '../../src/jobs/queue.ts';

describe('the queue', () => {
  function setUp(options) {
    const [runs, heard] = [[], []];
    const submit = createQueue(
      () => ({
        run: (name, _, report) => new Promise((resolve) => runs.push({ name, resolve, report })),
        stop: () => heard.push('stopped'),
      }),
      options,
    );
    const add = (name, priority, request = {}) =>
      submit({
        name,
        priority,
        request,
        onProgress() {},
        onDone: (answer) => heard.push(answer),
        onError: () => heard.push('failed'),
      });
    const started = (count) => vi.waitFor(() => expect(runs).toHaveLength(count));
    return { runs, heard, add, started };
  }

  test('what the player asks for interrupts background work, which runs again after it', async () => {
    const { runs, heard, add, started } = setUp();
    add('map', PRIORITY.gear);
    await started(1);
    add('asked', PRIORITY.asked);
    await started(2);
    runs[0].resolve('from the stopped worker');
    runs[1].resolve('answer');
    await started(3);
    expect([runs.map(({ name }) => name), heard]).toEqual([
      ['map', 'asked', 'map'],
      ['stopped', 'answer'],
    ]);
  });

  afterEach(() => vi.useRealTimers());

  test.each([
    [{ seconds: 30 }, 35],
    [{}, 65],
  ])('a silent worker with the request %j is replaced after %i s', async (request, seconds) => {
    vi.useFakeTimers();
    const { runs, heard, add } = setUp();
    add('dead', PRIORITY.asked, request);
    add('next', PRIORITY.gear);
    await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
    expect(heard).toEqual([]);
    await vi.advanceTimersByTimeAsync(1);
    runs[0].resolve('too late');
    runs[1].resolve('answer');
    await vi.advanceTimersByTimeAsync(0);
    expect([heard, vi.getTimerCount()]).toEqual([['stopped', 'failed', 'answer'], 0]);
  });

  test('a job that still reports is given the time to finish', async () => {
    vi.useFakeTimers();
    const { runs, heard, add } = setUp();
    add('slow', PRIORITY.asked, { seconds: 1 });
    await vi.advanceTimersByTimeAsync(5000);
    runs[0].report('so far');
    await vi.advanceTimersByTimeAsync(4000);
    runs[0].resolve('answer');
    await vi.advanceTimersByTimeAsync(60_000);
    expect(heard).toEqual(['answer']);
  });

  test('a short job that is cancelled runs out unheard, and its worker is kept', async () => {
    vi.useFakeTimers();
    const { runs, heard, add } = setUp();
    const cancel = add('old', PRIORITY.verdict, { seconds: 1 });
    await vi.advanceTimersByTimeAsync(0);
    cancel();
    add('new', PRIORITY.verdict, { seconds: 1 });
    await vi.advanceTimersByTimeAsync(1000);
    runs[0].resolve('old');
    await vi.advanceTimersByTimeAsync(0);
    runs[1].resolve('new');
    await vi.advanceTimersByTimeAsync(60_000);
    expect(heard).toEqual(['new']);
  });

  test('a worker for long lists ends after the last of them', async () => {
    const { runs, heard, add, started } = setUp({ endsWhenIdle: true });
    add('first', PRIORITY.sheet);
    add('second', PRIORITY.sheet);
    await started(1);
    runs[0].resolve('first');
    await started(2);
    runs[1].resolve('second');
    await vi.waitFor(() => expect(heard).toEqual(['first', 'second', 'stopped']));
  });

  test('a late reply to a cancelled task is dropped', async () => {
    const { runs, heard, add, started } = setUp();
    const cancel = add('old', PRIORITY.sheet, { seconds: 30 });
    await started(1);
    cancel();
    add('new', PRIORITY.sheet);
    await started(2);
    runs[1].resolve('new');
    runs[0].resolve('old');
    await vi.waitFor(() => expect(heard).toEqual(['stopped', 'new']));
  });
});
