/** Open Library's records, from its API or its dumps. They are loosely typed, so a bad field is dropped, not the record. */
import { z } from 'zod';
import type { Series, SourceBook } from '@/contracts/book';
import { BOOK_LIMITS } from '@/contracts/book-limits';
import { foldText, splitSeries } from '@/contracts/identity';
import { textUpTo } from '@/contracts/text';
import { plainBlurb } from '../catalogue/blurb';
import { likelyCoAuthors } from '../catalogue/co-authors';
import { fromHeadings } from '../catalogue/headings';
import { languageCode } from '../catalogue/language';
import { popularityOf } from '../catalogue/popularity';
import { toIsbn13 } from '../table/isbn';
import { cleanText } from '../table/table';

/** An estimate of Goodreads ratings for each Open Library reader, which puts both on one scale. */
const AUDIENCE_FACTOR = 20;
const MIN_RATINGS = 5;

const maybe = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined);
const listOf = <Value>(schema: z.ZodType<Value>) =>
  z
    .array(maybe(schema))
    .transform((items) => items.filter((item) => item !== undefined))
    .catch([]);

/** Cleaning shortens a text that has its accents apart. */
const text = (maxLength: number) =>
  textUpTo(3 * maxLength)
    .transform(cleanText)
    .pipe(z.string().min(1).max(maxLength));
/** `OL1W`, from `/works/OL1W` or `{key: "/works/OL1W"}`. */
const key = z
  .union([z.string(), z.object({ key: z.string() }).transform((reference) => reference.key)])
  .transform((path) => path.slice(path.lastIndexOf('/') + 1));
const workKey = key.pipe(z.string().regex(/^OL\d{1,12}W$/));
const coverId = z.int().min(1);
const pages = z.int().min(1).max(BOOK_LIMITS.pages);
const year = z.int().min(1).max(BOOK_LIMITS.latestYear);
const yearInText = textUpTo(200)
  .transform((date) => Number(/(?<!\d)\d{4}(?!\d)/.exec(date)?.[0]))
  .pipe(year);
const description = z
  .union([z.string(), z.object({ value: z.string() }).transform((typed) => typed.value)])
  .transform(plainDescription)
  .pipe(z.string().min(1));

/** For lists that can run to thousands, and are only compared. */
const strings = z.array(z.string()).catch([]);

const shownEdition = z.object({ title: text(BOOK_LIMITS.titleLength), language: strings, cover_i: maybe(coverId) });

export const searchDocumentSchema = z.object({
  key: workKey,
  title: text(BOOK_LIMITS.titleLength),
  author_name: listOf(text(BOOK_LIMITS.nameLength)),
  author_key: listOf(z.string().regex(/^OL\d{1,12}A$/)),
  /** Of all its authors together. */
  author_alternative_name: listOf(text(BOOK_LIMITS.nameLength)),
  isbn: strings,
  id_goodreads: strings,
  /** The one edition that best answers the search. */
  editions: maybe(z.object({ docs: listOf(shownEdition) })),
  description: maybe(description),
  series_name: listOf(text(BOOK_LIMITS.nameLength)),
  series_position: strings,
  first_publish_year: maybe(year),
  number_of_pages_median: maybe(pages),
  language: listOf(z.string()),
  subject: listOf(z.string()),
  place: strings,
  time: strings,
  cover_i: maybe(coverId),
  ratings_average: maybe(z.number().min(1).max(5)),
  ratings_count: maybe(z.number()),
  readinglog_count: maybe(z.number()),
});
export type SearchDocument = z.infer<typeof searchDocumentSchema>;

export const searchReplySchema = z.object({ docs: z.array(z.unknown()).pipe(listOf(searchDocumentSchema)) });

export const workSchema = z.object({
  key: workKey,
  type: maybe(key),
  location: maybe(workKey),
  title: maybe(text(BOOK_LIMITS.titleLength)),
  description: maybe(description),
  subjects: listOf(z.string()),
  subject_places: listOf(z.string()),
  subject_times: listOf(z.string()),
  covers: listOf(coverId),
  authors: listOf(z.object({ author: key }).transform((role) => role.author)),
  first_publish_date: maybe(yearInText),
});
export type Work = z.infer<typeof workSchema>;

export const authorSchema = z.object({ key, name: maybe(text(BOOK_LIMITS.nameLength)) });

export const editionSchema = z.object({
  works: listOf(workKey),
  isbn_13: listOf(z.string().transform(toIsbn13).pipe(z.string())),
  isbn_10: listOf(z.string().transform(toIsbn13).pipe(z.string())),
  number_of_pages: maybe(pages),
  publish_date: maybe(yearInText),
  languages: listOf(key),
  covers: listOf(coverId),
});

/** Descriptions are Markdown, and often end with a source link and a list of editions under a rule. */
function plainDescription(markdown: string): string {
  const [own = ''] = cleanText(markdown.slice(0, BOOK_LIMITS.descriptionLength)).split(/\n\s*-{4,}/);
  return own
    .replace(/^ *\[\w+\]: .*$/gm, '')
    .replace(/\(\[source\](\[\w+\]|\([^()]*\))\)/gi, '')
    .replace(/\[([^[\]]+)\](\[\w+\]|\([^()]*\))/g, '$1')
    .replace(/<\/?[a-z][^<>]*>/gi, ' ')
    .replace(/\*{1,3}([^*\n]+)\*{1,3}/g, '$1')
    .replace(/ {2,}/g, ' ')
    .trim();
}

/** A work lists every language it was printed in, and does not say which came first. */
export function languageOf(printedIn: string[]): string | undefined {
  if (printedIn.includes('eng')) return 'en';
  return printedIn.length === 1 ? languageCode(printedIn[0]!) : undefined;
}

/** A cover is stored by its id, not its address, so that it is fetched only while Open Library is turned on. */
export function coverReference(id: number): string {
  return `openlibrary:${id}`;
}

/** The English edition of a work that goes by its title in another language. */
function englishEditionOf({ title, language, editions }: Described): z.infer<typeof shownEdition> | undefined {
  const [edition] = editions?.docs ?? [];
  if (!edition?.language.includes('eng') || language.every((code) => code === 'eng')) return undefined;
  const [own, shown] = [foldText(title), foldText(edition.title)];
  return shown.includes(own) || own.includes(shown) ? undefined : edition;
}

function seriesOf({ series_name: [name] = [], series_position: [position = ''] = [] }: Described): Series | undefined {
  return name ? { name, position: /^\d+(\.\d+)?$/.test(position) ? Number(position) : null } : undefined;
}

/** A search result, or as much of one as a dump gives. */
type Described = Pick<SearchDocument, 'key' | 'title' | 'author_name' | 'language' | 'subject'> &
  Partial<SearchDocument>;

/** Undefined for a work with no author, which could never be matched. */
export function toSourceBook(found: Described): SourceBook | undefined {
  const [author, ...others] = found.author_name;
  if (!author) return undefined;
  const english = englishEditionOf(found);
  const { title, series, isCollection } = splitSeries(english?.title ?? found.title);
  const cover = english?.cover_i ?? found.cover_i;
  const isRated = found.ratings_average !== undefined && (found.ratings_count ?? 0) >= MIN_RATINGS;
  const labels = fromHeadings([...(found.place ?? []), ...(found.time ?? []), ...found.subject]);
  return {
    key: found.key,
    title,
    author,
    aliases: english && [{ title: found.title, author }],
    coAuthors: likelyCoAuthors(others, labels.tags),
    year: found.first_publish_year,
    pages: found.number_of_pages_median,
    language: languageOf(found.language),
    ...labels,
    description: plainBlurb(found.description, author),
    rating: isRated ? Math.round(found.ratings_average! * 10) / 10 : undefined,
    popularity: popularityOf((found.readinglog_count ?? 0) * AUDIENCE_FACTOR),
    coverUrl: cover === undefined ? undefined : coverReference(cover),
    series: series ?? seriesOf(found),
    isCollection:
      isCollection ||
      /^\d+ ?[-–] ?\d+$/.test(found.series_position?.[0] ?? '') ||
      /\bbox(ed)? set\b|\bomnibus\b|\b\d+ books? (collection|set)\b/i.test(title),
    identifiers: { openlibrary: [found.key] },
  };
}
