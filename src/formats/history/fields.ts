/** Readers for the cells that mean the same in every format. */
import { decodeHTMLStrict } from 'entities';
import type { Identifiers, Series } from '@/contracts/book';
import { toIsbn13 } from '../table/isbn';
import { readDecimal, readWholeNumber } from '../table/numbers';
import { cleanText } from '../table/table';

export const MAX_TITLE_LENGTH = 1000;
const MAX_CODES = 20;
const MAX_CUSTOM_SHELVES = 100;
const PAIRED_TAG = /<(a|b|i|u|em|strong|span|cite|font|p|div|sup|sub|small|h\d)(?: [^<>]{0,300})?>([^<>]*)<\/\1>/gi;
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');

/** Only tags that are closed are markup: `The <b> Element` is a title. */
export function withoutMarkup(text: string): string {
  if (!text.includes('<')) return text.startsWith('**') ? text.replace(/^\*\*([^*]+)\*\*$/, '$1') : text;
  const once = (part: string) => part.replace(PAIRED_TAG, '$2');
  return once(once(once(text.replace(/<br ?\/?>/gi, ' '))));
}

export function withSubtitle(title: string, subtitle: string): string {
  return title && subtitle && !title.includes(subtitle) ? `${title}: ${subtitle}` : title;
}

/** Text on one line. It is cleaned again, as a cut cell can end in half a character, which Postgres refuses. */
export function oneLine(text: string): string {
  return cleanText(withoutMarkup(text.includes('&') ? decodeHTMLStrict(text) : text))
    .replace(/\s+/g, ' ')
    .trim();
}

export function htmlToText(html: string): string {
  const text = html
    .replace(/<br ?\/?>|<\/(p|div|li)>/gi, '\n')
    .replace(/<\/?(a|b|i|u|s|p|em|strong|div|span|ul|ol|li|img|blockquote|spoiler|h\d)\b[^<>]*>/gi, '');
  return cleanText(decodeHTMLStrict(text));
}

/** As written, on whatever scale: zero when unrated, null when it cannot be read. `8/10` and `80%` come out of five. */
export function readRating(cell: string): number | null {
  if (cell === '' || cell === '0') return 0;
  const stars = /^([★⭐🌟*]+)(½|1\/2)?☆*$/u.exec(cell.slice(0, 40).replace(/[\s\ufe0f]/g, ''));
  if (stars) return [...(stars[1] ?? '')].length + (stars[2] ? 0.5 : 0);
  const [, value = '', scale] =
    /^'?(.+?) ?(?:(?:\/|out of|of|von|sur|de|su|van|z|из) ?(5|10|20|100)|(?=%))?%? ?(?:stars?|sterne?n?|sterren|[ée]toiles?|estrel+as?|stell[ae]|星|[★⭐]\ufe0f?)?$/iu.exec(
      cell.slice(0, 40),
    ) ?? [];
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
  return name ? { name, position: readPosition(place) } : null;
}

/** `2`, `#2`, `Vol. 2`, `2 of 3` or `II`. */
export function readPosition(cell: string): number | null {
  const place = cell.slice(0, 40).replace(/^(#|\p{L}+\.? |\p{L}+\.?(?=\d))| (of|\/) \d+$/gu, '');
  const position = readDecimal(place) ?? (ROMAN.indexOf(place.toLowerCase()) + 1 || null);
  return position !== null && position >= 0 && position < 10_000 ? position : null;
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
