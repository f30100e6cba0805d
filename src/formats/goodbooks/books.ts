import type { SourceBook } from '@/contracts/book';
import { plainBlurb } from '../catalogue/blurb';
import { popularityOf } from '../catalogue/popularity';
import { toIsbn13 } from '../table/isbn';
import { otherAuthors } from './authors';
import type { Details } from './details';
import { languageOf } from './editions';
import { badFile } from './files';
import { labelsFrom, type Shelved } from './labels';
import { tagsFrom } from './shelves';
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

const GRADED = /penguin readers|oxford bookworms|graded readers?|simplified (text|edition)/i;
const GRADED_SUFFIX = / \((penguin readers|oxford bookworms)[^()]*\)$/i;

function numberIn(row: BookRow, column: keyof BookRow, least: number, most: number): number | undefined {
  const cell = row[column];
  if (Number.isNaN(Number(cell))) throw badFile('books.csv', `has no plain number as ${column} of book ${row.book_id}`);
  return cell !== '' && Number(cell) >= least && Number(cell) <= most ? Number(cell) : undefined;
}

/** The first name in the list. The rest are co-authors, translators and illustrators. */
function firstAuthor(authors: string): string {
  return /^[^,]*(, (Jr|Sr)\.?(?=,|$))?/.exec(authors)![0].replace(',', '').replace(/\s+/g, ' ').trim();
}

export function toSourceBook(
  row: BookRow,
  details: Details | undefined,
  shelves: Shelved,
  contributors: Set<string>,
): SourceBook {
  const { title, series, isCollection } = readTitle(row.title.replace(GRADED_SUFFIX, ''));
  const author = firstAuthor(row.authors);
  const year = numberIn(row, 'original_publication_year', -3000, 3000);
  const isbns = [row.isbn, details?.isbn13 ?? ''].flatMap((isbn) => toIsbn13(isbn) ?? []);
  // Under the real author, a retelling for learners only stands for the work, and nothing that it says of itself is true of that.
  const isGraded = GRADED.test(`${row.title} ${details?.description}`);
  const isRetold = /adapt/i.test(details?.credits[0]?.role ?? '');
  const { pages, description, credits = [] } = (isGraded && !isRetold ? undefined : details) ?? {};
  const tags = tagsFrom(shelves.votes, { year, pages });
  return {
    key: row.book_id,
    title,
    author,
    ...otherAuthors(credits, tags, contributors),
    year: year && Math.trunc(year),
    pages,
    language: languageOf(row.language_code, row.title, description, isbns[0]),
    tags,
    ...labelsFrom(shelves, tags),
    description: plainBlurb(description, author),
    rating: numberIn(row, 'average_rating', 1, 5),
    popularity: popularityOf(numberIn(row, 'work_ratings_count', 0, Infinity) ?? 0),
    coverUrl: /^https?:\/\/(?!.*nophoto)/.test(row.image_url) ? row.image_url : undefined,
    series: series ?? undefined,
    isCollection: isCollection || (isGraded && isRetold),
    identifiers: {
      goodreads: [...new Set([row.goodreads_book_id, row.best_book_id])].filter((id) => /^\d+$/.test(id)),
      isbn13: [...new Set(isbns)],
      asin: [...new Set(details?.asins)],
    },
  };
}
