/** Readers for the cells that mean the same in every format. */
import { decodeHTMLStrict } from 'entities';
import type { Identifiers, Series } from '@/contracts/book';
import { toIsbn13 } from '../table/isbn';
import { readDecimal, readWholeNumber } from '../table/numbers';
import { cleanText } from '../table/table';

export const MAX_TITLE_LENGTH = 1000;
const MAX_NAMES = 12;
const MAX_NAMES_LENGTH = 1000;
const MAX_CODES = 20;
const MAX_CUSTOM_SHELVES = 100;
const ROLE =
  /(\(| [-–—] )(translator|translated|narrator|illustrator|foreword|introduction|afterword|preface|reader|cover)/i;
const NOBODY = /^(unknown( author)?|various( authors)?|n\/a|-+)$/i;
const NAME_SUFFIX = /^(jr|sr|ii|iii|iv|ph\.? ?d|m\.?d|inc|llc)\.?$/i;
const PARTICLE = /^(le|la|de|del|di|du|van|von|der|den|el|al|st\.?) /i;

/** Text on one line. It is cleaned again, as a cut cell can end in half a character, which Postgres refuses. */
export function oneLine(text: string): string {
  return cleanText(text.includes('&') ? decodeHTMLStrict(text) : text)
    .replace(/\s+/g, ' ')
    .trim();
}

export function htmlToText(html: string): string {
  const text = html
    .replace(/<br ?\/?>|<\/(p|div|li)>/gi, '\n')
    .replace(/<\/?(a|b|i|u|s|p|em|strong|div|span|ul|ol|li|img|blockquote|spoiler|h\d)\b[^<>]*>/gi, '');
  return cleanText(decodeHTMLStrict(text));
}

/** Turns `Voss, Mira` into `Mira Voss`. A suffix such as `Jr.` stays last. */
export function givenNameFirst(name: string): string {
  const [surname = '', ...rest] = name
    .slice(0, MAX_NAMES_LENGTH)
    .split(',')
    .map((part) => part.trim())
    .filter((part) => !/^\d{4}/.test(part));
  const suffixes = rest.filter((part) => NAME_SUFFIX.test(part));
  return [...rest.filter((part) => !suffixes.includes(part)), surname, ...suffixes].join(' ').trim();
}

function splitCommas(text: string): string[] {
  return text.split(',').reduce<string[]>((names, part) => {
    const isSuffix = names.length > 0 && NAME_SUFFIX.test(part.trim());
    return isSuffix ? names.with(-1, `${names.at(-1)},${part}`) : [...names, part];
  }, []);
}

/** For a field typed by a person, where a comma may separate two names or follow a surname. */
function guessNames(text: string): string[] {
  return text.split(/;| & | and |\|/).flatMap((part) => {
    const names = splitCommas(part).map((name) => name.trim());
    const [first = '', second = ''] = names;
    const isTurned =
      names.length === 2 &&
      (!first.includes(' ') || !second.includes(' ') || PARTICLE.test(first) || /\b\p{Lu}\.$/u.test(second));
    return isTurned ? [givenNameFirst(part)] : names;
  });
}

export const COMMAS = /,/;
/** A separator that splits nothing, for a column that always holds one name. */
export const ONE_NAME = /\n\n/;

/** The authors in a field, without translators, narrators and placeholders. */
export function readNames(cell: string, separator?: RegExp): string[] {
  if (cell === '') return [];
  const text = oneLine(cell.slice(0, MAX_NAMES_LENGTH));
  const names = separator === COMMAS ? splitCommas(text) : separator ? text.split(separator) : guessNames(text);
  const authors = names
    .filter((name) => !ROLE.test(name))
    .map((name) => name.replace(/\((goodreads )?(author|editor)\)| - editor/i, '').trim());
  return [...new Set(authors)].filter((name) => name !== '' && !NOBODY.test(name)).slice(0, MAX_NAMES);
}

/** As written, on whatever scale: zero when unrated, null when it cannot be read. `8/10` and `80%` come out of five. */
export function readRating(cell: string): number | null {
  if (cell === '' || cell === '0') return 0;
  const stars = /^([★⭐*]+)(½)?☆*$/u.exec(cell.slice(0, 40).replace(/[\s\ufe0f]/g, ''));
  if (stars) return (stars[1]?.length ?? 0) + (stars[2] ? 0.5 : 0);
  const [, value = '', scale] =
    /^'?(.+?) ?(?:(?:\/|out of|of) ?(5|10|100)|(?=%))?%? ?(?:stars?|[★⭐]\ufe0f?)?$/iu.exec(cell.slice(0, 40)) ?? [];
  const number = readDecimal(value);
  const outOf = cell.endsWith('%') ? 100 : Number(scale ?? 5);
  return number === null || number < 0 ? null : (number * 5) / outOf;
}

export function readIdentifiers(codeCells: string[], goodreadsId: string, openLibraryId: string): Identifiers {
  const isbns = new Set<string>();
  const asins = new Set<string>();
  for (const cell of codeCells.filter(Boolean)) {
    const whole = toIsbn13(cell);
    for (const code of whole ? [whole] : cell.split(/[\s,;|]+/, MAX_CODES)) {
      const value = code.replace(/^(amazon(_\w+)?|asin|mobi-asin):/i, '');
      const isbn = whole ?? toIsbn13(value);
      if (isbn) isbns.add(isbn);
      else if (/^B[0-9A-Z]{9}$/i.test(value)) asins.add(value.toUpperCase());
    }
  }
  // A spreadsheet's `2.3E+08` has lost digits, and would name another book.
  const goodreads = goodreadsId === '' || /e/i.test(goodreadsId) ? null : readWholeNumber(goodreadsId);
  const openlibrary = /OL\d{1,12}W/i.exec(openLibraryId)?.[0].toUpperCase();
  return {
    ...(goodreads && goodreads > 0 ? { goodreads: [String(goodreads)] } : {}),
    ...(isbns.size > 0 && { isbn13: [...isbns] }),
    ...(asins.size > 0 && { asin: [...asins] }),
    ...(openlibrary && { openlibrary: [openlibrary] }),
  };
}

/** `Name`, `Name (#1.0)`, `Name (book 1)`, `Name #1` or `1 : Name`. Of several, the first. */
export function readSeries(cell: string, positionCell: string): Series | null {
  const text = oneLine(cell.slice(0, 300));
  const { name = text, place = positionCell } =
    (
      /^(?<name>.+?),? (?:\((?:#|books? )|#)(?<place>[\d.-]+)/i.exec(text) ??
      /^(?<place>[\d.,-]*) ?: (?<name>.+?)(?:, [\d.]+ : |$)/.exec(text)
    )?.groups ?? {};
  const position = readDecimal(place);
  return name ? { name, position: position !== null && position >= 0 && position < 10_000 ? position : null } : null;
}

export function readCustomShelves(cell: string): string[] {
  const names = cell.split(',', MAX_CUSTOM_SHELVES).map((name) => oneLine(name.slice(0, 200)));
  return [...new Set(names)].filter(
    (name) =>
      name !== '' &&
      !/^(read|to-read|currently-reading|did-not-finish|not-interested|your library|to read|currently reading)$/i.test(
        name,
      ),
  );
}
