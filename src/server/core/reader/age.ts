/** The age that an admin may fix for a reader. Unlike the `max_age` rule, it holds wherever they could meet a book. */
import { Refusal } from '@/contracts/errors';
import type { Rules } from '@/contracts/rules';
import { suitsAge, youngest } from '@/contracts/suitability';
import { db } from '@/server/platform/db/client';

/** Null for a guest or the admin token too. */
export async function fixedAgeOf(readerId: string | null | undefined): Promise<number | null> {
  if (!readerId) return null;
  return (await db().reader.findUnique({ where: { id: readerId }, select: { fixedAge: true } }))?.fixedAge ?? null;
}

/** A reader may lower their age, and never lift it. */
export function withFixedAge(rules: Rules, fixedAge: number | null): Rules {
  return fixedAge === null ? rules : { ...rules, max_age: youngest(rules.max_age, fixedAge) };
}

export async function requireSuitableAge(readerId: string | undefined, book: { minAge: number | null }): Promise<void> {
  const age = await fixedAgeOf(readerId);
  if (!suitsAge(book, age)) throw new Refusal(403, 'age_fixed', `That book is not known to suit a reader of ${age}.`);
}
