import { z } from 'zod';

/** Starts every text that has further checks: zod otherwise runs them even on one that is too long. */
export function textUpTo(length: number, error = `use at most ${length.toLocaleString('en')} characters`): z.ZodString {
  return z.string().max(length, { error, abort: true });
}
