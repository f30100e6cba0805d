/** The columns of the admin's own list that say who else wrote a book, what it is about and who it suits. */
import type { SourceBook } from '@/contracts/book';
import { BOOK_LIMITS } from '@/contracts/book-limits';
import { writeOtherTitle } from '@/contracts/book-names';
import { AGES, CONTENT_NOTES, contentNoteLabel, HEATS, type ContentNote, type Heat } from '@/contracts/suitability';
import { termNamed, type TermKind } from '@/contracts/vocabulary';
import { readWholeNumber } from '../table/numbers';
import { columnKey, type Row } from '../table/table';
import { languageCode } from './language';
import { BadRow, excerpt, itemsIn, keep, SAYS_NOTHING } from './list-cells';

export const LABEL_COLUMNS = {
  coAuthors: ['co-authors', 'co-author', 'other authors'],
  realNames: ['real names', 'real name'],
  authorCountry: ['author country', 'author’s country'],
  otherTitles: ['other titles', 'other title', 'original title'],
  contains: ['contains'],
  places: ['places', 'place', 'setting'],
  periods: ['periods', 'period'],
  subjects: ['subjects', 'subject', 'topics'],
  prizes: ['prizes', 'prize', 'awards'],
  minAge: ['min age', 'youngest age', 'minimum age', 'age'],
  heat: ['heat'],
  contentNotes: ['content notes', 'content warnings'],
};

/** A name or a title may hold a comma. */
const BETWEEN_NAMES = /[;|\n]/;
/** A prize's year may follow a comma. */
const BETWEEN_TERMS = /[;|\n]|,(?! ?\d{4})/;

/** Only the fields that the row fills. A wrong age, heat or content note rejects it, as readers' rules rest on them. */
export function labelsIn(row: Row, leftOut: Set<string>): Partial<SourceBook> {
  const written = (column: keyof typeof LABEL_COLUMNS): string => row.get(...LABEL_COLUMNS[column]);
  const cell = (column: keyof typeof LABEL_COLUMNS): string => written(column).replace(SAYS_NOTHING, '');
  // "None" is an answer in these.
  const answer = (column: 'heat' | 'contentNotes'): string => (/^none$/i.test(written(column)) ? 'none' : cell(column));
  const terms = (kind: TermKind, text = cell(kind)): string[] =>
    itemsIn(text, BETWEEN_TERMS)
      .map((item) => item.slice(0, BOOK_LIMITS.nameLength))
      .flatMap((item) => keep(item, [termNamed(kind, item) ?? []].flat(), leftOut));
  const lists = {
    coAuthors: itemsIn(cell('coAuthors'), BETWEEN_NAMES),
    realNames: itemsIn(cell('realNames'), BETWEEN_NAMES),
    otherTitles: itemsIn(cell('otherTitles'), BETWEEN_NAMES).map(otherTitleOf),
    contains: itemsIn(cell('contains'), BETWEEN_NAMES),
    places: terms('places'),
    periods: terms('periods'),
    subjects: terms('subjects'),
    prizes: terms('prizes'),
  };
  return {
    ...Object.fromEntries(Object.entries(lists).filter(([, items]) => items.length > 0)),
    authorCountry: terms('places', cell('authorCountry'))[0],
    minAge: cell('minAge') ? ageOf(cell('minAge')) : undefined,
    heat: answer('heat') ? heatOf(answer('heat')) : undefined,
    contentNotes: answer('contentNotes') ? notesOf(answer('contentNotes')) : undefined,
  };
}

/** A code in lower case, so that "It: A Novel" is not Italian. */
function otherTitleOf(text: string): string {
  const [, code = '', title = ''] = /^([a-z]{2,3}): ?(.+)/.exec(text) ?? [];
  const language = languageCode(code);
  return language ? writeOtherTitle({ title, language }) : text;
}

/** "8", "8+" and "8-12" all start at eight. */
function ageOf(text: string): number {
  const start = text.replace(/^ages? /i, '').replace(/( ?\+| ?([-–]|to) ?\d{1,2})?( years| and up)?$/i, '');
  const age = /^adults?$/i.test(text) ? AGES.adult : (readWholeNumber(text) ?? readWholeNumber(start) ?? NaN);
  if (age >= AGES.youngest && age <= AGES.adult) return age;
  throw new BadRow(`"${excerpt(text)}" under age should be a number from ${AGES.youngest} to ${AGES.adult}.`);
}

function heatOf(text: string): Heat {
  const heat = HEATS.find((one) => columnKey(one) === columnKey(text));
  if (heat) return heat;
  throw new BadRow(`"${excerpt(text)}" under heat should be one of: ${HEATS.join(', ')}.`);
}

function notesOf(text: string): ContentNote[] {
  const notes = itemsIn(text === 'none' ? '' : text).map((item) => {
    const note = CONTENT_NOTES.find((one) => [one, contentNoteLabel(one)].map(columnKey).includes(columnKey(item)));
    if (note) return note;
    throw new BadRow(`"${excerpt(item)}" is not a content note. Use "none", or any of: ${CONTENT_NOTES.join(', ')}.`);
  });
  return [...new Set(notes)];
}
