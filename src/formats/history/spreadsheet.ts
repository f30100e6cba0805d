import type { Format } from './format';
import { yesMeansRead } from './statuses';

const TITLES = [
  'Title',
  'Book Title',
  'Book',
  'Book Name',
  'Titles',
  'Books',
  'Titel',
  'Titre',
  'Título',
  'Titolo',
  'Tytuł',
  'Название',
  'Name',
];
const AUTHORS = [
  'Author',
  'Authors',
  'Author Name',
  'Book Author',
  'Writer',
  'Written By',
  'By',
  'Autor',
  'Autorin',
  'Auteur',
  'Autore',
  'Автор',
];
const SURNAMES = ['Author Last Name', 'Author Last', 'Author Surname', 'Last Name', 'Surname'];
const GIVEN_NAMES = ['Author First Name', 'Author First', 'First Name'];
const STATUSES = [
  'Status',
  'Reading Status',
  'Read Status',
  'Exclusive Shelf',
  'Shelf',
  'Read?',
  'Finished?',
  'Completed',
  'Done',
  'Statut',
  'Estado',
  'Gelesen',
];
const DATES = [
  'Date Read',
  'Read Date',
  'Date Finished',
  'Finish Date',
  'Finished Date',
  'Finished On',
  'Read On',
  'Date Completed',
  'End Date',
  'Last Date Read',
  'Gelesen am',
  'Datum',
  'Fecha',
  'Date',
];

/** `Finished` holds a tick in one sheet and a date in another. */
const hasDate = (text: string) => /\d\D+\d|\d{5}/.test(text.slice(0, 40));

/** Anyone's own sheet, by the names that people give their columns. */
export const spreadsheet: Format = {
  id: 'spreadsheet',
  name: 'Spreadsheet',
  signatures: TITLES.flatMap((title) => [...AUTHORS, ...SURNAMES, 'ISBN', 'ISBN13'].map((other) => [title, other])),
  title: TITLES,
  authors: (row) => row.get(...AUTHORS) || `${row.get(...GIVEN_NAMES)} ${row.get(...SURNAMES)}`,
  codes: ['ISBN13', 'ISBN', 'ISBN10', 'ASIN'],
  series: ['Series', 'Series Name'],
  seriesPosition: ['Series Position', 'Series Number', 'Series #', 'Series Index'],
  year: ['Original Publication Year', 'First Published'],
  editionYear: ['Publication Year', 'Year Published', 'Published', 'Publication Date'],
  pages: ['Pages', 'Number of Pages', 'Page Count'],
  averageRating: ['Average Rating'],
  labels: ['Genre', 'Genres'],
  status: (row) => (hasDate(row.get(...STATUSES)) ? 'read' : yesMeansRead(row.get(...STATUSES))),
  rating: [
    'My Rating',
    'Rating',
    'Stars',
    'Star Rating',
    'Score',
    'My Score',
    'Rating out of 5',
    'Rating (1-5)',
    'Rating /5',
    'Rating out of 10',
    'Rating (1-10)',
    'Rating /10',
    'Bewertung',
    'Sterne',
    'Puntuación',
    'Voto',
  ],
  liked: ['Liked', 'Favourite', 'Favorite'],
  dateRead: (row) =>
    row.get(...DATES) || (['Finished', 'Read', 'Completed'].map((name) => row.get(name)).find(hasDate) ?? ''),
  dateAdded: ['Date Added', 'Added'],
  review: ['My Review', 'Review', 'Thoughts'],
  notes: ['Notes', 'Note', 'Comments', 'Comment', 'Private Notes'],
  customShelves: ['Shelves', 'Bookshelves', 'Tags', 'Genre', 'Genres'],
  // A sheet that tracks no status is a log of books read.
  unstated: (table) => (STATUSES.some((name) => table.has(name)) ? 'want' : 'read'),
};

/** Columns that `spreadsheet` reads inside functions, where a search of its lists of names would miss them. */
export const SPREADSHEET_COLUMNS = [...AUTHORS, ...SURNAMES, ...GIVEN_NAMES, ...STATUSES, ...DATES];
