import { describe, expect, test, vi } from 'vitest';
import { createQueue, PRIORITY } from '../../src/jobs/queue.ts';

describe('the queue', () => {
  function setUp() {
    const [runs, heard] = [[], []];
    const submit = createQueue(() => ({
      run: (name) => new Promise((resolve) => runs.push({ name, resolve })),
      stop: () => heard.push('stopped'),
    }));
    const add = (name, priority) => submit({ name, priority, onDone: (answer) => heard.push(answer) });
    const started = (count) => vi.waitFor(() => expect(runs).toHaveLength(count));
    return { runs, heard, add, started };
  }

  test('what the player asks for interrupts background work, which runs again after it', async () => {
    const { runs, heard, add, started } = setUp();
    add('map', PRIORITY.map);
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

  test('a late reply to a cancelled task is dropped', async () => {
    const { runs, heard, add, started } = setUp();
    const cancel = add('old', PRIORITY.sheet);
    await started(1);
    cancel();
    add('new', PRIORITY.sheet);
    await started(2);
    runs[1].resolve('new');
    runs[0].resolve('old');
    await vi.waitFor(() => expect(heard).toEqual(['stopped', 'new']));
  });
});
