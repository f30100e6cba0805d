import { stringify } from 'csv-stringify/sync';
import type { ShelfStatus } from '@/contracts/history';
import { titleWithSeries } from '@/contracts/identity';
import { toIsbn10 } from '../table/isbn';
import { guardCell } from '../table/table';
import type { SavedEntry } from './bookdate-json';
import { wholeStars } from './services';

const EXCLUSIVE_SHELVES: Record<ShelfStatus, string> = {
  read: 'read',
  reading: 'currently-reading',
  want: 'to-read',
  dnf: 'did-not-finish',
  passed: 'not-interested',
};

const MAX_ISBNS = 5;

const empty = () => '';
const escapeHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br/>');
const goodreadsDate = (iso: string | null) => iso?.slice(0, 10).replaceAll('-', '/') ?? '';

/** Goodreads' 24 columns in its order, then those that make the file come back without loss. */
const COLUMNS: Record<string, (entry: SavedEntry) => string> = {
  'Book Id': ({ identifiers }) => identifiers.goodreads?.[0] ?? '',
  Title: titleWithSeries,
  Author: ({ author }) => author,
  'Author l-f': ({ author }) => author.replace(/^(.+) (\S+)$/, '$2, $1'),
  'Additional Authors': ({ own }) => [...(own?.facts.coAuthors ?? []), ...(own?.facts.contributors ?? [])].join(', '),
  ISBN: ({ identifiers }) => toIsbn10(identifiers.isbn13?.[0] ?? '') ?? '',
  ISBN13: ({ identifiers }) => identifiers.isbn13?.[0] ?? '',
  'My Rating': ({ rating }) => String(rating === null ? 0 : wholeStars(rating)),
  'Average Rating': ({ own }) => String(own?.facts.averageRating ?? ''),
  Publisher: empty,
  Binding: empty,
  'Number of Pages': ({ own }) => String(own?.facts.pages ?? ''),
  'Year Published': ({ own }) => String(own?.facts.year ?? ''),
  'Original Publication Year': ({ imported }) => String(imported.goodreads?.year ?? ''),
  'Date Read': ({ dateRead }) => goodreadsDate(dateRead),
  'Date Added': ({ addedAt }) => goodreadsDate(addedAt),
  // Goodreads lists every exclusive shelf here but `read`.
  Bookshelves: ({ customShelves, status }) =>
    [...new Set([...customShelves, ...(status === 'read' ? [] : [EXCLUSIVE_SHELVES[status]])])].join(', '),
  'Bookshelves with positions': empty,
  'Exclusive Shelf': ({ status }) => EXCLUSIVE_SHELVES[status],
  'My Review': ({ review }) => escapeHtml(review ?? ''),
  Spoiler: empty,
  'Private Notes': ({ notes }) => notes ?? '',
  'Read Count': ({ status }) => (status === 'read' ? '1' : '0'),
  'Owned Copies': () => '0',
  'Exact Rating': ({ rating }) => String(rating ?? ''),
  Liked: ({ liked }) => (liked ? 'yes' : ''),
  Series: ({ series }) => (series?.position == null ? (series?.name ?? '') : `${series.name} #${series.position}`),
  'Box Set': ({ isCollection }) => (isCollection ? 'yes' : ''),
  ASIN: ({ identifiers }) => identifiers.asin?.join(' ') ?? '',
  'Open Library Id': ({ identifiers }) => identifiers.openlibrary?.[0] ?? '',
  'Other ISBNs': ({ identifiers }) => identifiers.isbn13?.slice(1, MAX_ISBNS).join(' ') ?? '',
};

export const GOODREADS_CSV_HEADER = stringify([Object.keys(COLUMNS)]);

export function goodreadsCsvRows(entries: SavedEntry[]): string {
  const cells = Object.values(COLUMNS);
  // A spreadsheet set to another separator would start a new cell at an unquoted semicolon or tab.
  return stringify(
    entries.map((entry) => cells.map((cell) => guardCell(cell(entry)))),
    { quoted_match: /[;\t]/ },
  );
}
