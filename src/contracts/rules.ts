import { z } from 'zod';
import { AGES, CONTENT_NOTES } from './suitability';
import { TAGS } from './tags';
import { textUpTo } from './text';

const NOT_A_LANGUAGE = 'use a language code such as "en"';

const toggle = z.boolean().optional();
const tagList = z
  .array(z.enum(TAGS, { error: (issue) => `${JSON.stringify(issue.input)} is not a known tag` }))
  .max(TAGS.length)
  .optional();
export const ageSchema = z.int().min(AGES.youngest).max(AGES.oldest);
export const contentNotesSchema = z
  .array(z.enum(CONTENT_NOTES, { error: `use one of ${CONTENT_NOTES.join(', ')}` }))
  .max(CONTENT_NOTES.length);
const year = z.int().min(-3000).max(3000);

export const rulesSchema = z
  .strictObject({
    finish_series: toggle,
    standalones: toggle,
    max_pages: z.int().min(1).max(100_000).optional(),
    only_tags: tagList,
    exclude_tags: tagList,
    years: z
      .strictObject({ from: year.optional(), to: year.optional() })
      .refine(({ from = -Infinity, to = Infinity }) => from <= to, 'the first year is after the last')
      .optional(),
    languages: z
      .array(textUpTo(3, NOT_A_LANGUAGE).regex(/^[a-z]{2,3}$/, NOT_A_LANGUAGE))
      .max(50)
      .optional(),
    max_age: ageSchema.optional(),
    avoid_content: contentNotesSchema.optional(),
    new_authors: toggle,
    hidden_gems: toggle,
    wildcard: toggle,
    in_library: toggle,
    three_strikes: toggle,
    /** Requests a week. */
    request_quota: z.int().min(0).max(1000).optional(),
  })
  .meta({ id: 'Rules' });

export type Rules = z.infer<typeof rulesSchema>;
export type RuleKey = keyof Rules;

export const ruleKeySchema = rulesSchema.keyof();

export const ruleHitSchema = z.object({
  rule: ruleKeySchema,
  message: z.string(),
  warning: z.boolean(),
  /** When to show it: as the card reaches the top, as its toast opens, or on a right or left swipe. */
  moment: z.enum(['top', 'toast', 'right', 'left']),
});
export type RuleHit = z.infer<typeof ruleHitSchema>;

/** A rule, or a limit in the wish, whose removal would let the deck go on, and how many books that would free. */
export const blockerSchema = z.object({
  rule: z.enum([...ruleKeySchema.options, 'wish']),
  books: z.number(),
  limit: z
    .object({ label: z.string(), without: z.string() })
    .optional()
    .describe('For `wish`: the limit, and the wish without it.'),
});
export type Blocker = z.infer<typeof blockerSchema>;

/** Drops rules that say nothing (`false`, an empty list or range), so that present means active. */
export function activeRules(rules: Rules): Rules {
  const saysSomething = (value: Rules[RuleKey]): boolean =>
    typeof value === 'object'
      ? Object.values(value).some((part) => part !== undefined)
      : value !== undefined && value !== false;
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => saysSomething(value)));
}
