import { visit } from 'jsonc-parser';
import { fail, snippet } from './problem.ts';

const DEEPEST = 40;

/** JSON.parse, but an error has a line, and a repeated key is refused where JSON.parse would drop one. */
export function parseJson(source: string): unknown {
  const text = source.replace(/^\uFEFF+/, '');
  const end = text.trimEnd().length;
  if (end === 0) fail('empty-file');
  if (!/^\s*[{/]/.test(text)) fail('not-a-plan');
  const open: Set<string>[] = [];
  const enter = (): void => {
    if (open.push(new Set()) > DEEPEST) fail('not-a-plan');
  };
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, line) {
        const keys = open.at(-1)!;
        if (keys.has(key)) fail('repeated-key', { key: snippet(key) }, { line: line + 1 });
        keys.add(key);
      },
      onError(_error, offset, length, line, column) {
        if (offset >= end) fail('json-cut-short', {}, { line: line + 1 });
        fail(
          'bad-json',
          { column: column + 1, value: snippet(text.slice(offset, offset + length)) },
          { line: line + 1 },
        );
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}
