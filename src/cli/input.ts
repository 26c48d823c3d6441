import { createReadStream } from 'node:fs';
import { findRow, type Plan, type Row } from '../core/plan.ts';
import { givenSafety, type Safety } from '../core/safety.ts';
import { checkBytes } from '../io/limits.ts';
import { snippet } from '../io/problem.ts';
import { openPlan } from '../planner/open.ts';

/** Bad input that only the command can meet: a file, an option or a port. */
export class UsageError extends Error {}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EADDRINUSE: 'it is in use',
};

export function reasonOf(error: Error): string {
  return ('code' in error && REASONS[String(error.code)]) || error.message;
}

/** Stops at the size limit, so that an endless input is refused too. */
export async function readInput(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      checkBytes((length += chunk.length));
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Error && 'code' in error)
      throw new UsageError(`Cannot read ${file}: ${reasonOf(error)}.`);
    throw error;
  }
  return Buffer.concat(chunks);
}

export interface SearchOptions extends Partial<Safety> {
  seconds: number;
  json?: boolean;
}

/** The flags that are given override the plan's own safety. */
export async function readPlan(file: string, flags: Partial<Safety> = {}): Promise<Plan> {
  return { ...openPlan(await readInput(file)), ...givenSafety(flags) };
}

export function pick<R extends Row>(rows: readonly R[], id: string, what: string): R {
  const row = findRow(rows, id);
  if (row) return row;
  const known = rows
    .slice(0, 20)
    .map((each) => snippet(each.id))
    .join(', ');
  throw new UsageError(
    `The plan has no ${what} with the id “${snippet(id)}”. Its ids are: ${known || 'none'}.`,
  );
}
