import type { SourceBook } from '@/contracts/book';
import { languageCode } from '../catalogue/language';
import { popularityOf } from '../catalogue/popularity';
import { toIsbn13 } from '../table/isbn';
import type { Details } from './details';
import { badFile } from './files';
import { tagsFrom, type Votes } from './shelves';
import { readTitle } from './titles';

export const BOOK_COLUMNS = [
  'book_id',
  'goodreads_book_id',
  'best_book_id',
  'isbn',
  'authors',
  'original_publication_year',
  'title',
  'language_code',
  'average_rating',
  'work_ratings_count',
  'image_url',
] as const;
export type BookRow = Record<(typeof BOOK_COLUMNS)[number], string>;

const ENGLISH_WORD = /\b(the|and|of|with|his|her)\b/gi;

function numberIn(row: BookRow, column: keyof BookRow, least: number, most: number): number | undefined {
  const cell = row[column];
  if (Number.isNaN(Number(cell))) throw badFile('books.csv', `has no plain number as ${column} of book ${row.book_id}`);
  return cell !== '' && Number(cell) >= least && Number(cell) <= most ? Number(cell) : undefined;
}

/** The first name in the list. The rest are co-authors, translators and illustrators. */
function firstAuthor(authors: string): string {
  return /^[^,]*(, (Jr|Sr)\.?(?=,|$))?/.exec(authors)![0].replace(',', '').replace(/\s+/g, ' ').trim();
}

function readsAsEnglish(text = ''): boolean {
  return 25 * (text.match(ENGLISH_WORD)?.length ?? 0) > text.split(' ').length;
}

function languageOf(row: BookRow, description?: string): string | undefined {
  const stated = languageCode(row.language_code);
  if (stated) return stated;
  if (/\p{Script=Arabic}/u.test(row.title)) return /[پچژگیک]/.test(row.title) ? 'fa' : 'ar';
  return readsAsEnglish(description) || readsAsEnglish(row.title) ? 'en' : undefined;
}

export function toSourceBook(row: BookRow, details: Details | undefined, votes: Votes): SourceBook {
  const { title, series, isCollection } = readTitle(row.title);
  const year = numberIn(row, 'original_publication_year', -3000, 3000);
  const isbns = [row.isbn, details?.isbn13 ?? ''].flatMap((isbn) => toIsbn13(isbn) ?? []);
  return {
    key: row.book_id,
    title,
    author: firstAuthor(row.authors),
    year: year && Math.trunc(year),
    pages: details?.pages,
    language: languageOf(row, details?.description),
    tags: tagsFrom(votes, { year, pages: details?.pages }),
    description: details?.description,
    rating: numberIn(row, 'average_rating', 1, 5),
    popularity: popularityOf(numberIn(row, 'work_ratings_count', 0, Infinity) ?? 0),
    coverUrl: /^https?:\/\/(?!.*nophoto)/.test(row.image_url) ? row.image_url : undefined,
    series: series ?? undefined,
    isCollection,
    identifiers: {
      goodreads: [...new Set([row.goodreads_book_id, row.best_book_id])].filter((id) => /^\d+$/.test(id)),
      isbn13: [...new Set(isbns)],
      asin: [...new Set(details?.asins)],
    },
  };
}

/**
 * Some English works are listed through a foreign edition of the same title, as Cujo is through a Spanish one. Where
 * the author's other books are nearly all English, the work is too, and the foreign description goes.
 */
export function withoutForeignEditions(books: SourceBook[]): SourceBook[] {
  const lean = new Map<string, number>();
  for (const { author, language } of books) {
    if (language) lean.set(author, (lean.get(author) ?? 0) + (language === 'en' ? 1 : -2));
  }
  return books.map((book) => {
    if (book.language === 'en' || !(lean.get(book.author)! > 0) || /[^ -~]/.test(book.title)) return book;
    return { ...book, language: 'en', description: readsAsEnglish(book.description) ? book.description : undefined };
  });
}
