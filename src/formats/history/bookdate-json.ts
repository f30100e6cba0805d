/** BookDate's own complete export. */
import { z } from 'zod';
import { IDENTIFIER_KINDS } from '@/contracts/book';
import { pacer } from '@/contracts/pacing';
import { MAX_REVIEW_LENGTH, ratingSchema, shelfStatusSchema } from '@/contracts/shelves';
import { MAX_ROWS, tooManyRows, unreadable } from '../table/limits';
import { cleanText } from '../table/table';
import { MAX_TITLE_LENGTH, type History } from './history';

export const EXPORT_VERSION = 1;

const text = (length: number) => z.string().max(length).transform(cleanText);
const name = text(MAX_TITLE_LENGTH);
const isRealYear = (date: string) => date >= '1000';

const savedBookSchema = z.object({ id: name, title: name, author: name });

const savedEntrySchema = z.object({
  title: name.refine((title) => title !== '', 'is empty'),
  author: name,
  status: shelfStatusSchema,
  series: z.object({ name, position: z.number().nullable() }).nullable().default(null),
  isCollection: z.boolean().default(false),
  identifiers: z.partialRecord(z.enum(IDENTIFIER_KINDS), z.array(text(100)).max(100)).default({}),
  rating: ratingSchema.nullable().default(null),
  liked: z.boolean().default(false),
  dateRead: z.iso.date().refine(isRealYear).nullable().default(null),
  addedAt: z.iso
    .datetime()
    .refine(isRealYear)
    .transform((at) => new Date(at).toISOString())
    .nullable()
    .default(null),
  review: text(MAX_REVIEW_LENGTH).nullable().default(null),
  notes: text(MAX_REVIEW_LENGTH).nullable().default(null),
  customShelves: z.array(text(200)).max(200).default([]),
  book: savedBookSchema.nullable().default(null),
  matchFixed: z.boolean().default(false),
});
export type SavedEntry = z.infer<typeof savedEntrySchema>;

const fileSchema = z.object({
  bookdate: z.literal(EXPORT_VERSION),
  entries: z.array(z.unknown()),
  preferences: z.unknown().optional(),
  favourites: z.array(savedBookSchema).max(100).optional(),
  requests: z.unknown().optional(),
  swipes: z.unknown().optional(),
  dates: z.unknown().optional(),
});

function notRestored({ requests, swipes, dates }: z.infer<typeof fileSchema>): string[] {
  const hasAny = (list: unknown): boolean => Array.isArray(list) && list.length > 0;
  return [
    ...(hasAny(requests) ? ['The file’s requests are not restored. Ask again for any book that you still want.'] : []),
    ...(hasAny(swipes) ? ['The file’s swipes are not restored, but the books that they shelved are.'] : []),
    ...(hasAny(dates) ? ['The file’s book dates are not restored.'] : []),
  ];
}

export async function readBookDateJson(json: unknown): Promise<History> {
  const file = fileSchema.safeParse(json).data;
  if (!file)
    throw unreadable('This BookDate export is damaged, or comes from a newer version. Export it again, or upgrade.');
  if (file.entries.length > MAX_ROWS) throw tooManyRows();
  const history: History = {
    format: 'bookdate',
    formatName: 'BookDate',
    records: [],
    skipped: [],
    warnings: notRestored(file),
    unstated: 'want',
    isUnstatedChosen: false,
    ambiguousDate: null,
    preferences: file.preferences,
    favourites: file.favourites,
  };
  const pace = pacer();
  for (const [at, saved] of file.entries.entries()) {
    const { data, error } = savedEntrySchema.safeParse(saved);
    if (data) {
      const { author, book, matchFixed, ...rest } = data;
      history.records.push({
        ...rest,
        row: at + 1,
        authors: author ? [author] : [],
        contributors: [],
        link: { book, isFixed: matchFixed },
      });
    } else {
      history.skipped.push({
        row: at + 1,
        why: `Its ${error.issues[0]?.path.join('.') || 'entry'} is missing or not valid.`,
      });
    }
    await pace();
  }
  return history;
}
