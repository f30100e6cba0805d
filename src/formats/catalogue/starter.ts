/** Reads the YAML files in `catalogue/`, whose README describes them. */
import { CORE_SCHEMA, load } from 'js-yaml';
import { z } from 'zod';
import type { SourceBook } from '@/contracts/book';
import { writeOtherTitle } from '@/contracts/book-names';
import { popularityOf } from './popularity';
import { messageOf, Refusal } from '@/contracts/errors';
import { fieldAsSent } from '@/contracts/faults';
import { AGES, CONTENT_NOTES, HEATS } from '@/contracts/suitability';
import { TAGS } from '@/contracts/tags';
import { termNamed, type TermKind } from '@/contracts/vocabulary';

/**
 * A starter book's `reach`, from 1 to 5, says how widely it is read. These are the median goodbooks rating counts of
 * books at each reach (extrapolated for the lowest), so that popularity means the same in both sources.
 */
const READERS_BY_REACH = [7_000, 20_000, 53_000, 140_000, 560_000];

const text = z.string().trim().min(1);

const languageCode = z.string().regex(/^[a-z]{2,3}$/);
/** A list that is left out is known to be empty. */
const listOf = (item: z.ZodType<string>) => z.array(item).default([]);
const term = (kind: TermKind) =>
  text.refine((name) => termNamed(kind, name) === name, {
    error: ({ input }) => `"${input}" is not among the ${kind}`,
  });

const entrySchema = z.strictObject({
  title: text,
  author: text,
  coAuthors: listOf(text),
  realNames: listOf(text),
  authorCountry: term('places').optional(),
  otherTitles: z.record(languageCode, z.array(text)).default({}),
  contains: listOf(text),
  alsoKnownAs: z.array(z.string().regex(/\S by \S/, 'write "Title by Author"')).optional(),
  year: z.int().min(-3000).max(3000).optional(),
  pages: z.int().min(1).max(10_000).optional(),
  language: languageCode,
  series: text.optional(),
  position: z.number().min(0).optional(),
  reach: z.int().min(1).max(READERS_BY_REACH.length),
  tags: z.array(z.enum(TAGS, { error: (issue) => `${JSON.stringify(issue.input)} is not a known tag` })),
  places: listOf(term('places')),
  periods: listOf(term('periods')),
  subjects: listOf(term('subjects')),
  prizes: listOf(term('prizes')),
  minAge: z.int().min(AGES.youngest).max(AGES.adult).optional(),
  heat: z.enum(HEATS).optional(),
  contentNotes: z.array(z.enum(CONTENT_NOTES)).optional(),
  readAlikes: z.array(text).nullish(),
  blurb: text,
});

export interface StarterFile {
  name: string;
  text: string;
}

export function readStarterFile(file: StarterFile): SourceBook[] {
  const refuse = (why: string): Refusal => new Refusal(422, 'bad_catalogue', `catalogue/${file.name}: ${why}`);
  let entries: unknown;
  try {
    entries = load(file.text, { schema: CORE_SCHEMA }) ?? [];
  } catch (error) {
    throw refuse(messageOf(error).split('\n')[0]!);
  }
  if (!Array.isArray(entries)) throw refuse('expected a list of books.');

  return entries.map((entry: unknown, place) => {
    const { data, error } = entrySchema.safeParse(entry);
    if (error) throw refuse(`book ${place + 1}, ${fieldAsSent(error.issues[0]!.path)}: ${error.issues[0]!.message}.`);
    const { series, position, reach, readAlikes, blurb, alsoKnownAs, otherTitles, ...book } = data;
    return {
      ...book,
      key: `${book.title} by ${book.author}`,
      aliases: alsoKnownAs?.map((name) => {
        const at = name.lastIndexOf(' by ');
        return { title: name.slice(0, at), author: name.slice(at + ' by '.length) };
      }),
      otherTitles: Object.entries(otherTitles).flatMap(([language, titles]) =>
        titles.map((title) => writeOtherTitle({ title, language })),
      ),
      description: blurb,
      series: series === undefined ? undefined : { name: series, position: position ?? null },
      popularity: popularityOf(READERS_BY_REACH[reach - 1]!),
      readAlikeKeys: readAlikes ?? [],
    };
  });
}
