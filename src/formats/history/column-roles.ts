/** Works out what each column of someone's own sheet holds. */
import { foldText } from '@/contracts/identity';
import type { ColumnRole } from '@/contracts/import-choices';
import { readWholeNumber } from '../table/numbers';
import type { Table } from '../table/table';
import { COLUMN_NAMES, VAGUE_NAMES } from './column-names';
import { readRating } from './fields';

const SAMPLE_ROWS = 200;
const MAX_NAME_LENGTH = 80;
/** A column of later years than this alone may say when each book was read. */
const EARLIEST_LOG_YEAR = 2005;
const SMALL_WORDS =
  /\b(my|the|of|mein|meine|des|der|mon|ma|du|de|d|l|la|mi|del|dell|mio|mia|di|meu|minha|do|da|mijn|van|het|min|mitt|moja)\b/g;
const BOOK = /\b(books?|buch|buches|livre|libro|livro|boek|ksiazki|knihy)\b|книги/g;

interface Meaning {
  role: ColumnRole | `vague ${string}`;
  rank: number;
}

function wordsOf(name: string): string {
  return foldText(name.replace(/['’]/g, ' ').replaceAll('#', ' no ')).replace(SMALL_WORDS, '');
}

const keyOf = (words: string) => words.replaceAll(' ', '');

const MEANINGS = new Map<string, Meaning>(
  [
    ...Object.entries(COLUMN_NAMES),
    ...Object.entries(VAGUE_NAMES).map(([kind, names]) => [`vague ${kind}`, names] as const),
  ].flatMap(([role, names]) =>
    names.split(/,\s+/).map((name, rank) => [keyOf(wordsOf(name)), { role: role as Meaning['role'], rank }] as const),
  ),
);

/** As written, and then without what is added to a name: `Auteur(s)`, `Autor*in`, `Score /5`, `Author 2`, `Titre du livre`. */
function meaningOf(header: string): Meaning | undefined {
  if (header.length > MAX_NAME_LENGTH) return undefined;
  const whole = wordsOf(header);
  const bare = wordsOf(header.replace(/(?<=\S) ?[([/*:·].*|(\b(out of|sur|von|su|op) )?\d.*$/i, ''));
  const keys = [whole, bare, bare.replace(BOOK, ''), /^[★⭐]/.test(header) ? 'stars' : ''].map(keyOf);
  const found = keys.map((key) => MEANINGS.get(key));
  const at = found.findIndex(Boolean);
  return at < 0 ? undefined : { role: found[at]!.role, rank: found[at]!.rank + at * 1000 };
}

/** Strict enough to tell a header from a row of books, where `Book 2` or `Roman (1990)` may be a cell. */
export function isColumnName(header: string): boolean {
  const role = meaningOf(header)?.role;
  return role !== undefined && role !== 'vague number' && !(role !== 'rating' && role !== 'isbn' && /\d/.test(header));
}

/** `Finished` holds a tick in one sheet and a date in another. */
export function hasDate(text: string): boolean {
  return /\d\D+\d|\d{5}/.test(text.slice(0, 40));
}

export function guessRoles(table: Table): ColumnRole[] {
  const meanings = table.columns.map(meaningOf);
  const has = (...roles: string[]) => meanings.some((meaning) => meaning && roles.includes(meaning.role));
  const cellsAt = (at: number) => table.rows.slice(0, SAMPLE_ROWS).flatMap((row) => row.at(at) || []);
  const mostly = (at: number, test: (cell: string) => boolean) =>
    cellsAt(at).filter(test).length * 2 > cellsAt(at).length;
  const isDates = (at: number) => meanings[at]?.role === 'status' && mostly(at, hasDate);
  const hasDateRead = has('dateRead') || meanings.some((_meaning, at) => isDates(at));

  function roleAt(meaning: Meaning | undefined, at: number): ColumnRole {
    switch (meaning?.role) {
      case undefined:
        return 'ignore';
      case 'vague name':
        if (!has('title')) return has('author', 'surname', 'isbn') ? 'title' : 'ignore';
        if (has('author') || has('givenName') === has('surname')) return 'ignore';
        return has('surname') ? 'givenName' : 'surname';
      case 'vague note':
        return !has('rating') && mostly(at, (cell) => readRating(cell) !== null) ? 'rating' : 'notes';
      case 'vague date':
        return hasDateRead ? 'ignore' : 'dateRead';
      case 'vague year':
        return cellsAt(at).some((cell) => (readWholeNumber(cell) ?? Infinity) < EARLIEST_LOG_YEAR) ? 'year' : 'ignore';
      case 'vague number':
        // Elsewhere it counts the rows.
        return meanings[at - 1]?.role === 'series' && !has('volume') ? 'volume' : 'ignore';
      case 'status':
        return isDates(at) ? 'dateRead' : 'status';
      default:
        return meaning?.role as ColumnRole;
    }
  }
  const roles = meanings.map(roleAt);
  // Of `Rating` and `Rating (Sam)`, or `Title` and `Book`, only the plainer name counts.
  for (const role of ['title', 'rating'] as const) {
    const rankAt = (at: number) =>
      roles[at] === role ? meanings[at]!.rank - Number(/^my /i.test(table.columns[at]!)) * 500 : Infinity;
    const ranks = roles.map((_role, at) => rankAt(at));
    const chosen = ranks.indexOf(Math.min(...ranks));
    for (const at of roles.keys()) if (roles[at] === role && at !== chosen) roles[at] = 'ignore';
  }
  return roles;
}
