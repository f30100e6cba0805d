/** The exports of reading sites and library programs. */
import { readDecimal } from '../table/numbers';
import type { Row } from '../table/table';
import { withSubtitle } from './fields';
import { allOf, type Format } from './format';
import { COMMAS, givenNameFirst, ONE_NAME } from './names';
import { isYes, readStatus } from './statuses';

export const goodreads: Format = {
  id: 'goodreads',
  name: 'Goodreads',
  signatures: [
    ['Exclusive Shelf', 'My Rating'],
    ['Exclusive Shelf', 'Book Id'],
  ],
  title: ['Title'],
  authors: (row) => row.get('Author') || givenNameFirst(row.get('Author l-f')),
  authorSeparator: ONE_NAME,
  contributors: ['Additional Authors'],
  codes: ['ISBN13', 'ISBN', 'Other ISBNs', 'ASIN'],
  goodreadsId: ['Book Id'],
  year: ['Original Publication Year'],
  editionYear: ['Year Published'],
  pages: ['Number of Pages'],
  averageRating: ['Average Rating'],
  status: ['Exclusive Shelf'],
  rating: exactRating,
  dateRead: ['Date Read'],
  dateAdded: ['Date Added'],
  review: ['My Review'],
  reviewIsHtml: true,
  notes: ['Private Notes'],
  customShelves: allOf('Bookshelves', 'Exclusive Shelf'),
  // BookDate's export adds these, for what Goodreads has no column.
  series: ['Series'],
  boxSet: ['Box Set'],
  liked: ['Liked'],
  openLibraryId: ['Open Library Id'],
};

export function wholeStars(rating: number): number {
  return Math.max(1, Math.round(rating));
}

/** The exact rating counts only while it agrees with the whole stars, which someone may have edited since. */
function exactRating(row: Row): string {
  const [stars, exact] = [row.get('My Rating'), readDecimal(row.get('Exact Rating'))];
  return exact && wholeStars(exact) === readDecimal(stars) ? String(exact) : stars;
}

const storyGraph: Format = {
  id: 'storygraph',
  name: 'StoryGraph',
  signatures: [
    ['Read Status', 'ISBN/UID'],
    ['Read Status', 'Star Rating'],
  ],
  title: ['Title'],
  authors: ['Authors', 'Author'],
  authorSeparator: COMMAS,
  codes: ['ISBN/UID', 'ISBN'],
  labels: ['Moods'],
  pace: ['Pace'],
  status: ['Read Status'],
  rating: ['Star Rating'],
  dateRead: ['Last Date Read', 'Dates Read'],
  dateAdded: ['Date Added'],
  review: ['Review'],
  reviewIsHtml: true,
  customShelves: ['Tags'],
};

export const libraryThing: Format = {
  id: 'librarything',
  name: 'LibraryThing',
  signatures: [['Primary Author']],
  // LibraryThing leaves a few broken bytes in its UTF-8, which make the file pass for Windows-1252.
  declares: { header: 'Book Id\tTitle\tSort Character\t', encoding: 'utf-8' },
  title: ['Title'],
  authors: (row) => givenNameFirst(row.get('Primary Author')),
  authorSeparator: ONE_NAME,
  codes: ['ISBNs', 'ISBN', 'ASIN'],
  series: ['Series'],
  editionYear: ['Date'],
  pages: ['Page Count'],
  status(row) {
    const stated = row.get('Collections').split(',', 50).map(readStatus);
    if (stated.includes('reading')) return 'reading';
    if (stated.includes('dnf')) return 'dnf';
    return stated.includes('read') || /\d/.test(row.get('Date Read'))
      ? 'read'
      : stated.includes('want') && !readDecimal(row.get('Rating'))
        ? 'want'
        : '';
  },
  rating: ['Rating'],
  dateRead: ['Date Read'],
  dateAdded: ['Entry Date'],
  review: (row) => row.get('Review').replaceAll('[return]', '\n'),
  reviewIsHtml: true,
  notes: (row) => allOf('Comment', 'Private Comment')(row).replaceAll('[return]', '\n'),
  customShelves: allOf('Tags', 'Collections'),
};

const calibre: Format = {
  id: 'calibre',
  name: 'Calibre',
  signatures: ['author_sort', 'uuid', 'title_sort', 'library_name', 'series_index', 'identifiers'].map((column) => [
    'title',
    'authors',
    column,
  ]),
  title: ['title'],
  authors: ['authors'],
  codes: ['identifiers', 'isbn'],
  goodreadsId: (row) => /goodreads:(\d+)/.exec(row.get('identifiers'))?.[1] ?? '',
  series: ['series'],
  seriesPosition: ['series_index'],
  editionYear: ['pubdate'],
  pages: ['#pages'],
  labels: ['tags'],
  status: (row) => (isYes(row.get('#read', '#gelesen', '#finished')) ? 'read' : row.get('#status', '#read_status')),
  rating: ['rating'],
  ratingProvesNothing: true,
  dateRead: ['#date_read', '#read_date', '#last_read'],
  dateAdded: ['timestamp'],
  customShelves: ['tags'],
};

export const libby: Format = {
  id: 'libby',
  name: 'Libby',
  signatures: [['activity', 'timestamp']],
  title: ['title'],
  authors: ['author'],
  authorSeparator: COMMAS,
  codes: ['isbn'],
  // A loan is no proof of reading, so it leaves the status unstated. A hold shows only interest.
  status: (row) => (isHold(row) ? 'want' : ''),
  dateAdded: ['timestamp'],
  customShelves: (row) => (isHold(row) ? '' : 'borrowed'),
};

function isHold(row: Row): boolean {
  return /hold/i.test(row.get('activity'));
}

const bookWyrm: Format = {
  id: 'bookwyrm',
  name: 'BookWyrm',
  signatures: [['author_text']],
  title: ['title'],
  authors: ['author_text'],
  authorSeparator: COMMAS,
  codes: ['isbn_13', 'isbn_10', 'asin', 'aasin'],
  goodreadsId: ['goodreads_key'],
  openLibraryId: ['openlibrary_key'],
  pages: ['pages'],
  status(row) {
    if (readStatus(row.get('shelf'))) return row.get('shelf');
    if (row.get('stopped_date')) return 'stopped';
    return row.get('start_date') && !row.get('finish_date', 'rating') ? 'reading' : '';
  },
  rating: ['rating'],
  dateRead: ['finish_date', 'stopped_date'],
  dateAdded: ['shelf_date'],
  review: ['review_content'],
  reviewIsHtml: true,
  customShelves: (row) => (readStatus(row.get('shelf')) ? '' : row.get('shelf_name', 'shelf')),
};

const hardcover: Format = {
  id: 'hardcover',
  name: 'Hardcover',
  signatures: [['Hardcover Book ID']],
  title: ['Title'],
  authors: ['Author'],
  authorSeparator: COMMAS,
  codes: ['ISBN 13', 'ISBN 10', 'ASIN'],
  series: ['Series'],
  editionYear: ['Publish Date'],
  pages: ['Pages'],
  labels: allOf('Genres', 'Moods'),
  status: ['Status'],
  rating: ['Rating'],
  dateRead: ['Date Finished'],
  dateAdded: ['Date Added'],
  review: ['Review'],
  notes: ['Private Notes'],
  customShelves: (row) => row.get('Lists').replace(/ \(#\d+\)/g, ''),
};

const openLibrary: Format = {
  id: 'openlibrary',
  name: 'Open Library',
  signatures: [['Work ID', 'Bookshelf']],
  title: ['Title'],
  authors: ['Authors'],
  authorSeparator: /\|/,
  openLibraryId: ['Work ID'],
  editionYear: ['First Publish Year'],
  averageRating: ['Ratings Average'],
  status: ['Bookshelf'],
  rating: ['My Ratings'],
};

const openreads: Format = {
  id: 'openreads',
  name: 'Openreads',
  signatures: [['book_format', 'deleted']],
  omit: (row) => (isYes(row.get('deleted')) ? 'It was deleted in Openreads.' : undefined),
  title: (row) => withSubtitle(row.get('title'), row.get('subtitle')),
  authors: ['author'],
  codes: ['isbn'],
  openLibraryId: ['olid'],
  editionYear: ['publication_year'],
  pages: ['pages'],
  status: ['status'],
  rating: ['rating'],
  liked: ['favourite'],
  // Each reading is `start|finish|time spent`.
  dateRead: (row) =>
    row.get('finish_date') ||
    row
      .get('readings')
      .split(';', 50)
      .flatMap((reading) => reading.split('|', 2)[1] || [])
      .join(';'),
  dateAdded: ['date_added'],
  review: ['my_review'],
  notes: ['notes'],
  customShelves: (row) => row.get('tags').replaceAll('|||||', ','),
};

export const SERVICE_FORMATS = [
  openreads,
  goodreads,
  storyGraph,
  libraryThing,
  libby,
  bookWyrm,
  hardcover,
  openLibrary,
  calibre,
];
