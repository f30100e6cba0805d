/** Searching and sorting shelves by their text, in SQL that works under any collation, the embedded database's `C` included. */
import { foldText } from '@/contracts/identity';
import type { Prisma } from '@/server/platform/db/generated/client';
import { join, raw, sql } from '@/server/platform/db/prisma';

const MAX_WORDS = 8;
const MAX_INITIALS = 4;
/** With a slip, a shorter word is most words, and a longer one a slow pattern. */
const MISTYPED_LENGTHS = { least: 4, most: 20 };
/** Postgres sorts a letter's accents in quadratic time, and a title that 1.0.0 stored may be nothing else. */
const MAX_FOLDED_LENGTH = raw('300');

/** Without accents. */
export function plain(text: Prisma.Sql): Prisma.Sql {
  return sql`CASE WHEN octet_length(${text}) = length(${text}) THEN ${text}
    ELSE translate(regexp_replace(normalize(left(${text}, ${MAX_FOLDED_LENGTH}), NFKD), '[\\u0300-\\u036f]', '', 'g'), 'øØłŁđĐı', 'oOlLdDi') END`;
}

/** Pads each number, so that 2 sorts before 10. */
export function natural(text: Prisma.Sql): Prisma.Sql {
  return sql`CASE WHEN ${text} ~ '[0-9]'
    THEN regexp_replace(regexp_replace(left(${text}, ${MAX_FOLDED_LENGTH}), '[0-9]+', '00000\\&', 'g'), '0+(?=[0-9]{6})', '', 'g')
    ELSE ${text} END`;
}

/** Spells out both cases of each letter, since `C` knows the case of ASCII alone. Folded words hold no syntax. */
function patternFor(word: string, allowsSlip: boolean): string {
  const letters = [...word].map((letter) => `[${letter}${letter.toUpperCase()}]`);
  const ways = [letters.join("['’]?"), word.replaceAll('ss', 'ß').replaceAll('ae', 'æ').replaceAll('oe', 'œ')];
  if (/\d/.test(word)) return ways.join('|');
  // `jrr` is `J.R.R.` and `J. R. R.`
  if (letters.length <= MAX_INITIALS) ways.push(`(^|[ ."])${letters.join('[. -]+')}([ .]|$)`);
  if (allowsSlip && letters.length >= MISTYPED_LENGTHS.least && letters.length <= MISTYPED_LENGTHS.most) {
    const slips = letters.flatMap((letter, at) => [
      letters.with(at, '.?'),
      letters.with(at, `${letter}.`),
      letters.toSpliced(at, 2, letters[at + 1] ?? '', letter),
    ]);
    ways.push(`(^|[ ."-])(${slips.map((slip) => slip.join('')).join('|')})`);
  }
  return ways.join('|');
}

/** Whether these columns, of which the first is the title, hold every word of the text. */
function containing(columns: Prisma.Sql[], text: string, allowsSlip: boolean): Prisma.Sql {
  const words = foldText(text.replace(/[&+#]/g, ' ')).split(' ').filter(Boolean).slice(0, MAX_WORDS);
  if (words.length === 0) return sql`strpos(${columns[0]}, ${text.trim()}) > 0`;
  const patterns = words.map((word) => patternFor(word, allowsSlip));
  return sql`concat_ws(' ', ${join(columns.map(plain))}) ~ ALL(${patterns}::text[])`;
}

const BOOK_COLUMNS = ['title', 'author', 'series_name', "array_to_string(co_authors || real_names, ' ')"].map(
  (column) => raw(column),
);

/** For a row of `books`. */
export function bookContains(text: string, allowsSlip: boolean): Prisma.Sql {
  return containing(BOOK_COLUMNS, text, allowsSlip);
}

/** For a row of `shelf_entries`: by its own words, by its book's, and by the other names that a file or a look-up gave. */
export function entryContains(text: string, allowsSlip: boolean): Prisma.Sql {
  const columns = [
    sql`title`,
    sql`author`,
    sql`series_name`,
    sql`jsonb_path_query_array(last_imported, '$.*.coAuthors[*]')::text`,
    sql`jsonb_path_query_array(last_imported, '$.*.contributors[*]')::text`,
    sql`(facts -> 'coAuthors')::text`,
    sql`book_words`,
  ];
  return sql`(SELECT ${containing(columns, text, allowsSlip)} FROM (
    SELECT (SELECT concat_ws(' ', ${join(BOOK_COLUMNS)}) FROM books WHERE books.id = book_id) AS book_words OFFSET 0
  ) book)`;
}
