/** Audible has no export of its own. These are the programs that people use instead. */
import type { Format } from './format';
import { COMMAS } from './names';
import { isYes } from './statuses';

const NEARLY_FINISHED_MINUTES = 5;

function statusOfProgress(cell: string): string {
  const progress = cell.replace(/^'/, '').toLowerCase();
  if (progress === '' || progress === '0') return 'unread';
  const minutesLeft = /^(?:<|&lt;)?\s?(\d+) ?m/.exec(progress)?.[1];
  if (progress.startsWith('finished') || Number(minutesLeft) <= NEARLY_FINISHED_MINUTES) return 'read';
  return /\d/.test(progress) ? 'reading' : progress;
}

const extractor: Format = {
  id: 'audible',
  name: 'Audible Library Extractor',
  signatures: [['Title Short', 'Narrators', 'Progress']],
  title: ['Title Short', 'Title'],
  authors: ['Authors'],
  authorSeparator: COMMAS,
  codes: ['ISBN13', 'ISBN10', 'ASIN'],
  series: ['Series'],
  averageRating: ['Rating'],
  labels: ['Categories'],
  status: (row) => statusOfProgress(row.get('Progress')),
  rating: ['My Rating'],
  liked: ['Favorite'],
};

const extractorForGoodreads: Format = {
  id: 'audible',
  name: 'Audible Library Extractor',
  signatures: [['Bookshelves', 'ASIN']],
  title: ['Title'],
  tidyTitle: (title) => title.replace(/: ([^:]+), Book ([\d.]+)$/, ' ($1, #$2)'),
  authors: ['Author'],
  authorSeparator: COMMAS,
  codes: ['ISBN13', 'ISBN', 'ASIN'],
  averageRating: ['Average Rating'],
  status: (row) => row.get('Bookshelves').split(/[ ,]/, 1)[0] ?? '',
  rating: ['My Rating'],
  dateRead: ['Date Read'],
  review: ['My Review'],
};

const libation: Format = {
  id: 'libation',
  name: 'Libation',
  signatures: [['Audible Product Id']],
  title: ['Title'],
  authors: ['Authors', 'Author Names'],
  authorSeparator: COMMAS,
  codes: ['Audible Product Id'],
  series: ['Series Order', 'Series Names'],
  averageRating: ['Community Rating: Overall'],
  status: (row) => (isYes(row.get('Is Finished?')) ? 'read' : ''),
  rating: ['My Rating: Overall'],
  dateAdded: ['Date Added to library', 'Date Added'],
};

const openAudible: Format = {
  id: 'openaudible',
  name: 'OpenAudible',
  signatures: [['asin', 'narrated_by']],
  title: ['title_short', 'title'],
  authors: ['author'],
  authorSeparator: COMMAS,
  codes: ['asin'],
  series: ['series_name'],
  seriesPosition: ['series_sequence'],
  averageRating: ['rating_average'],
  status: ['read_status'],
  dateAdded: ['purchase_date'],
};

export const AUDIBLE_FORMATS = [extractor, extractorForGoodreads, libation, openAudible];
