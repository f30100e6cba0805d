/** What a row says of the book itself. A cell that makes no sense is left out, since the reader loses nothing of theirs. */
import { BOOK_LIMITS } from '@/contracts/book-limits';
import { withParents, type Tag } from '@/contracts/tags';
import { tagsNamed } from '../catalogue/subjects';
import { readDecimal, readWholeNumber } from '../table/numbers';
import type { Row } from '../table/table';
import { textOf, type Format } from './format';
import type { BookDetails } from './history';

const MAX_LABELS = 20;
const MAX_TAGS = 12;
const MAX_REMEMBERED_LABELS = 5000;
/** StoryGraph's and Hardcover's moods that go by another name here. */
const MOODS = new Map<string, Tag[]>([
  ['adventurous', ['adventure']],
  ['mysterious', ['twisty']],
  ['relaxing', ['cosy']],
  ['scary', ['dark', 'tense']],
]);

/** A year, or a date in any order. Calibre writes the year 101 for none. */
export function readYear(cell: string): number | undefined {
  if (cell === '') return undefined;
  const year = readWholeNumber(cell) ?? Number(/(?<!\d)[12]\d{3}(?!\d)/.exec(cell.slice(0, 40))?.[0]);
  return year !== 0 && year >= BOOK_LIMITS.earliestYear && year <= BOOK_LIMITS.latestYear ? year : undefined;
}

export function detailsReader(format: Format): (row: Row) => BookDetails {
  const known = new Map(MOODS);
  function tagsOf(label: string): Tag[] {
    const tags = known.get(label) ?? tagsNamed(label);
    if (known.size < MAX_REMEMBERED_LABELS) known.set(label, tags);
    return tags;
  }

  return (row) => {
    const pages = readWholeNumber(textOf(row, format.pages).replace(/ ?p(p|ages|gs)?\.?$/i, ''));
    const year = readYear(textOf(row, format.year)) ?? readYear(textOf(row, format.editionYear));
    const rating = readDecimal(textOf(row, format.averageRating));
    const pace = /^(fast|medium|slow)/i.exec(textOf(row, format.pace))?.[0];
    const labels = [...textOf(row, format.labels).split(/[,;|>]/, MAX_LABELS), pace ? `${pace}-paced` : ''];
    const tags = new Set(labels.flatMap((label) => (label ? tagsOf(label.slice(0, 60).trim().toLowerCase()) : [])));
    return {
      ...(pages !== null && pages > 0 && pages <= BOOK_LIMITS.pages && { pages }),
      ...(year !== undefined && { year }),
      ...(rating !== null && rating >= 1 && rating <= 5 && { rating }),
      ...(tags.size > 0 && { tags: withParents([...tags].slice(-MAX_TAGS)) }),
    };
  };
}
