import { z } from 'zod';
import { DATE_RULE_KEYS } from '@/contracts/date-terms';
import { activeRules, rulesSchema, type Rules } from '@/contracts/rules';
import { sift } from '@/server/platform/odd-rows/sift';
import { noteFaults, type Read } from '@/server/platform/odd-rows/skipped';

const groupRulesSchema = z.strictObject(
  Object.fromEntries(DATE_RULE_KEYS.map((key) => [key, rulesSchema.shape[key]])),
) as z.ZodType<Rules>;

/** What is sound of a club's or a date's `rules`. Only an edit in the database can make any of it otherwise. */
export function siftGroupRules(table: 'clubs' | 'dates', id: string, stored: unknown): Read<Rules> {
  const { value, faults } = sift(groupRulesSchema, stored, {});
  const skipped = noteFaults({ table, row: `id = ${id}`, column: 'rules' }, faults);
  // The deck's digest is of the rules as stored, and parsing may change their order.
  return { value: activeRules(faults.length > 0 ? value : (stored as Rules)), skipped };
}
