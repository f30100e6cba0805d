import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';

const QUOTED_LENGTH = 60;

/** A part of a stored value that its schema refuses. */
export interface Fault {
  path: string[];
  cause: string;
}

export interface Sifted<Value> {
  value: Value;
  faults: Fault[];
}

interface Finding extends Fault {
  /** The part, cut to the length that it may have. */
  shortened?: unknown;
}

type Parts = Record<string, unknown>;

function partAt(value: unknown, path: string[]): unknown {
  const member = (holder: unknown, key: string) =>
    Object.hasOwn(Object(holder), key) ? (holder as Parts)[key] : undefined;
  return path.reduce(member, value);
}

/** A copy in which the holder at `path` has these members or items. One that is undefined is taken out. */
function withParts(value: unknown, [key, ...rest]: string[], parts: Parts): unknown {
  const changes = key === undefined ? parts : { [key]: withParts(partAt(value, [key]), rest, parts) };
  const kept = Object.entries({ ...(value as Parts), ...changes }).filter(([, part]) => part !== undefined);
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

function quote(part: unknown): string {
  const text = JSON.stringify(part) ?? 'nothing';
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

/** A list loses its repeats first, so that they cannot push out a sound item. */
function cutTo(part: unknown, length: number): unknown {
  if (Array.isArray(part)) return [...new Set(part)].slice(0, length);
  return typeof part === 'string' ? part.slice(0, length).replace(/[\ud800-\udbff]$/, '') : undefined;
}

function findingsOf(issue: z.core.$ZodIssue, value: unknown): Finding[] {
  const path = issue.path.map(String);
  const unknownName = (at: string[]): Finding => ({ path: at, cause: 'BookDate knows no such name' });
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownName([...path, key]));
  if (issue.code === 'invalid_key') return [unknownName(path)];
  const part = partAt(value, path);
  const found = quote(part);
  const why = issue.message.replace(/^(Invalid \w+|Too \w+): /, '');
  const cause = why.startsWith(`${found} `) ? why : `${found} is not valid (${why})`;
  // A text within a rule is a code, which would mean something else if cut.
  const mayCut = Array.isArray(part) || path.length <= 1;
  return [
    { path, cause, shortened: issue.code === 'too_big' && mayCut ? cutTo(part, Number(issue.maximum)) : undefined },
  ];
}

/**
 * As much of a stored value as the schema accepts. Only the smallest part at fault is left out, so one unknown tag does
 * not lift the rule that holds it, nor one odd rule the others. A member that must be there comes from `fallback`.
 */
export function sift<Value>(schema: z.ZodType<Value>, stored: unknown, fallback: Value): Sifted<Value> {
  const faults: Fault[] = [];
  // In a box, so that the whole value can be taken out like any part.
  let box: unknown = { value: stored };
  for (let value = stored; value !== undefined; value = partAt(box, ['value'])) {
    const result = schema.safeParse(value);
    if (result.success) return { value: result.data, faults };

    // The deepest first, since their holder may be sound without them.
    const findings = result.error.issues.flatMap((issue) => findingsOf(issue, value));
    const deepest = findings.reduce((one, other) => (other.path.length > one.path.length ? other : one));
    const holderOf = ({ path }: Fault): string[] => ['value', ...path].slice(0, -1);
    const holder = holderOf(deepest);
    const changes = new Map<string, unknown>();
    // A member that is missing, and that nothing can replace, takes its holder with it.
    let isIncomplete = false;
    for (const finding of findings.filter((one) => isDeepStrictEqual(holderOf(one), holder))) {
      const { path, cause, shortened } = finding;
      const key = path.at(-1) ?? 'value';
      if (changes.has(key)) continue;
      const standIn = path.length === 1 && !Array.isArray(value) ? partAt(fallback, path) : undefined;
      const replacement = shortened ?? standIn;
      isIncomplete ||= replacement === partAt(value, path);
      changes.set(key, replacement);
      faults.push({ path, cause });
    }
    box = isIncomplete
      ? withParts(box, holder.slice(0, -1), { [holder.at(-1)!]: undefined })
      : withParts(box, holder, Object.fromEntries(changes));
  }
  return { value: fallback, faults };
}
