/** BookDate's own complete export. */
import { z } from 'zod';
import { IDENTIFIER_KINDS } from '@/contracts/book';
import { daySchema } from '@/contracts/day';
import { fieldInWords } from '@/contracts/faults';
import { onlyDefers, shelfAskedBy } from '@/contracts/intents';
import { storedPreferencesSchema } from '@/contracts/preferences';
import { MAX_REVIEW_LENGTH, ratingSchema, shelfStatusSchema } from '@/contracts/shelves';
import { UP_NEXT_SIZE } from '@/contracts/up-next-limits';
import { MAX_ROWS, tooManyRows, unreadable } from '../table/limits';
import { TextBudget } from '../table/text-budget';
import type { History } from './history';
import { readActivity, type SavedSwipe } from './saved-activity';
import {
  factsSchema,
  importedSchema,
  MAX_REMOVALS,
  moment,
  name,
  savedBookSchema,
  savedRemovalSchema,
  seriesSchema,
  text,
} from './saved-values';

export const EXPORT_VERSION = 1;

const savedEntrySchema = z.object({
  title: name.refine((title) => title !== '', 'is empty'),
  author: name,
  status: shelfStatusSchema,
  series: seriesSchema,
  isCollection: z.boolean().default(false),
  identifiers: z.partialRecord(z.enum(IDENTIFIER_KINDS), z.array(text(100)).max(100)).default({}),
  rating: ratingSchema.nullable().default(null),
  liked: z.boolean().default(false),
  dateStarted: daySchema.nullable().default(null),
  dateRead: daySchema.nullable().default(null),
  addedAt: moment.nullable().default(null),
  review: text(MAX_REVIEW_LENGTH).nullable().default(null),
  notes: text(MAX_REVIEW_LENGTH).nullable().default(null),
  customShelves: z.array(text(200)).max(200).default([]),
  book: savedBookSchema.nullable().default(null),
  matchFixed: z.boolean().default(false),
  imported: importedSchema.catch({}),
  /** For a book of the reader's own: the id by which the rest of the file names it, and all that is known of it. */
  own: z.object({ id: name, facts: factsSchema }).optional().catch(undefined),
});
export type SavedEntry = z.infer<typeof savedEntrySchema>;

const fileSchema = z.object({
  bookdate: z.literal(EXPORT_VERSION),
  entries: z.array(z.unknown()),
  preferences: storedPreferencesSchema.nullable().catch(null).optional(),
  favourites: z.array(savedBookSchema).max(100).optional(),
  upNext: z.array(z.unknown()).catch([]),
  requests: z.array(z.unknown()).default([]),
  swipes: z.array(z.unknown()).default([]),
  removed: z.array(z.unknown()).default([]),
  dates: z.array(z.unknown()).default([]),
});

/** Whether a shelf entry is still exactly as this swipe made it. */
function isLeftBy(swipe: SavedSwipe | undefined, { status, rating, dateRead }: SavedEntry): boolean {
  if (!swipe || dateRead !== null || rating !== swipe.rating) return false;
  return !onlyDefers(swipe) && status === shelfAskedBy(swipe);
}

export function readBookDateJson(json: unknown): History {
  const file = fileSchema.safeParse(json).data;
  if (!file)
    throw unreadable('This BookDate export is damaged, or comes from a newer version. Export it again, or upgrade.');
  if (file.entries.length > MAX_ROWS) throw tooManyRows();
  const warnings = file.dates.length > 0 ? ['Book dates belong to all their members, so they are not restored.'] : [];
  const activity = readActivity(file, warnings);
  const swipeAt = new Map(activity.swipes.map((swipe) => [`${swipe.book.id} ${swipe.createdAt}`, swipe]));
  const history: History = {
    format: 'bookdate',
    formatName: 'BookDate',
    records: [],
    skipped: [],
    warnings,
    unstated: 'want',
    isUnstatedChosen: false,
    ambiguousDate: null,
    preferences: file.preferences,
    favourites: file.favourites,
    upNext: file.upNext.slice(0, UP_NEXT_SIZE).flatMap((saved) => savedBookSchema.safeParse(saved).data ?? []),
    activity,
    removed: file.removed.slice(0, MAX_REMOVALS).flatMap((saved) => savedRemovalSchema.safeParse(saved).data ?? []),
  };
  const budget = new TextBudget();
  for (const [at, saved] of file.entries.entries()) {
    const { data, error } = savedEntrySchema.safeParse(saved);
    if (data) {
      const { author, book, matchFixed, imported, own, ...rest } = data;
      budget.spend(data, [
        author,
        ...Object.values(imported).flatMap(({ coAuthors = [], contributors = [] }) => [...coAuthors, ...contributors]),
      ]);
      history.records.push({
        ...rest,
        row: at + 1,
        authors: author ? [author] : [],
        contributors: [],
        details: {},
        imported,
        link: { book, own, isFixed: matchFixed, isSwiped: isLeftBy(swipeAt.get(`${book?.id} ${rest.addedAt}`), data) },
      });
    } else {
      history.skipped.push({
        row: at + 1,
        why: `Its ${fieldInWords(error.issues[0]!.path.slice(0, 1)) || 'entry'} is missing or not valid.`,
      });
    }
  }
  return history;
}
