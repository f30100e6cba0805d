import { z } from 'zod';
import { CONTENT_NOTES, HEATS, type ContentNote, type Heat } from './suitability';

export const seriesSchema = z.object({ name: z.string(), position: z.number().nullable() });
export type Series = z.infer<typeof seriesSchema>;

export const IDENTIFIER_KINDS = ['goodreads', 'isbn13', 'asin', 'openlibrary'] as const;

export const identifiersSchema = z.partialRecord(z.enum(IDENTIFIER_KINDS), z.array(z.string()));
export type Identifiers = z.infer<typeof identifiersSchema>;

/** A copy that one of the install's libraries holds. */
export const libraryCopySchema = z.object({
  library: z.string(),
  url: z.string().nullable(),
  narrator: z.string().nullable(),
  durationMinutes: z.number().nullable(),
});

export const otherTitleSchema = z.object({ title: z.string(), language: z.string().nullable() });
export type OtherTitle = z.infer<typeof otherTitleSchema>;

const names = z.array(z.string());

export const bookSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    author: z.string().describe('The first author, as on the cover.'),
    coAuthors: names.describe('The other authors on the cover.'),
    authors: names.describe('All of them, and then whoever is behind a pen name.'),
    year: z.number().nullable(),
    pages: z.number().nullable(),
    language: z.string().nullable(),
    tags: names.describe('With all that they imply: a romantasy is also a romance.'),
    places: names,
    periods: names,
    subjects: names,
    minAge: z.number().nullable().describe('The age from which it suits most readers.'),
    contentNotes: z
      .array(z.enum(CONTENT_NOTES))
      .nullable()
      .describe('Empty if none is known; null if nobody has looked.'),
    description: z.string().nullable(),
    rating: z.number().nullable(),
    coverUrl: z.string().nullable(),
    series: seriesSchema.nullable(),
    identifiers: identifiersSchema,
    libraryCopy: libraryCopySchema.nullable(),
  })
  .meta({ id: 'Book' });

/** A work, as the API shows it. Tags come most telling first. */
export type Book = z.infer<typeof bookSchema>;

export const fullBookSchema = bookSchema
  .extend({
    realNames: names.describe('Who is behind a pen name.'),
    authorCountry: z.string().nullable(),
    otherTitles: z.array(otherTitleSchema).describe('Regional, original and translated.'),
    contains: names.describe('The titles of the works inside an omnibus.'),
    prizes: names.describe('Each with its year, where that is known: "Booker Prize 2020".'),
    heat: z.enum(HEATS).nullable().describe('For a book with a romance in it.'),
  })
  .meta({ id: 'FullBook' });

/** A work with all that its page shows. */
export type FullBook = z.infer<typeof fullBookSchema>;

/** Another title or author that a work goes by, as in another country. */
export type Alias = Pick<Book, 'title' | 'author'>;

/** A work with what the server and the engine know beyond that. */
export interface CatalogueBook extends FullBook {
  /** How widely read, from 0 to 1: log10(readers) / 7, so one scale serves every source. */
  popularity: number;
  /** A box set or omnibus. */
  isCollection: boolean;
  readAlikeIds: string[];
  aliases?: Alias[];
  hidden: boolean;
  /** The source that first added it; `manual` for a row typed by a person. */
  source: string;
  addedAt: number;
}

/** A work as a source describes it, before it is matched to the catalogue. */
export interface SourceBook {
  /** Names the book within its source, and stays the same between loads. */
  key: string;
  title: string;
  author: string;
  year?: number;
  pages?: number;
  language?: string;
  tags?: string[];
  description?: string;
  rating?: number;
  popularity?: number;
  coverUrl?: string;
  series?: Series;
  isCollection?: boolean;
  identifiers?: Identifiers;
  readAlikeKeys?: string[];
  aliases?: Alias[];
  // In these lists, empty says that there are none, so that a less trusted source does not fill them.
  coAuthors?: string[];
  realNames?: string[];
  /** Each as `writeOtherTitle` gives it. */
  otherTitles?: string[];
  contains?: string[];
  places?: string[];
  periods?: string[];
  subjects?: string[];
  prizes?: string[];
  contentNotes?: ContentNote[];
  authorCountry?: string;
  minAge?: number;
  heat?: Heat;
}
