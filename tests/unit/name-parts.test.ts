import { expect, test } from 'vitest';
import { nameParts } from '../../src/ui/plans/name-parts.ts';

test.each([
  ['Long evening', ['Long evening', 'Other'], ['Long evening']],
  ['Long evening', ['Long evening (2)'], ['Long evening']],
  ['Long evening (2)', ['Long evening'], ['Long evening ', '(2)']],
  ['Long evening (3)', ['Long evening', 'Long evening (2)'], ['Long evening ', '(3)']],
  ['Evening on Tuesday, hard', ['Evening on Thursday, hard'], ['Evening on ', 'Tuesday, hard']],
  [
    'Evening on Monday (2)',
    ['Evening on Monday', 'Evening on Friday (2)'],
    ['Evening on ', 'Monday ', '(2)'],
  ],
  ['evening-2026-12-25', ['evening-2026-12-24'], ['evening-2026-12-2', '5']],
  ['Dragons🐉', ['Dragons🐲'], ['Dragons', '🐉']],
])('%s beside %j is cut into %j', (name, others, parts) => expect(nameParts(name, others)).toEqual(parts));
