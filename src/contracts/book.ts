import { z } from 'zod';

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
export type LibraryCopy = z.infer<typeof libraryCopySchema>;

export const bookSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    author: z.string(),
    year: z.number().nullable(),
    pages: z.number().nullable(),
    language: z.string().nullable(),
    tags: z.array(z.string()),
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

/** Another title or author that a work goes by, as in another country. */
export type Alias = Pick<Book, 'title' | 'author'>;

/** A work with what the server and the engine know beyond that. */
export interface CatalogueBook extends Book {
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
}
