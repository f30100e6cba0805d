/** What one of the admin's lists would do to books that are already here, old beside new. */
import type { CatalogueBook } from '@/contracts/book';
import { writeOtherTitle } from '@/contracts/book-names';
import type { ListChange, ListReport } from '@/contracts/catalogue';
import { withParents } from '@/contracts/tags';
import { db } from '@/server/platform/db/client';
import { batches } from './loading/batches';
import { changesToExisting } from './loading/changes';
import type { BookColumns } from './loading/combine';
import type { Plan, Source } from './loading/plan';

const MOST_SHOWN = 200;
const LONGEST_VALUE = 120;
const READ_BATCH = 2000;

type Value = string[] | string | number | null | undefined;

const FIELDS: [label: string, column: keyof BookColumns, now: (book: CatalogueBook) => Value][] = [
  ['Title', 'title', (book) => book.title],
  ['Author', 'author', (book) => book.author],
  ['Year', 'year', (book) => book.year],
  ['Pages', 'pages', (book) => book.pages],
  ['Language', 'language', (book) => book.language],
  ['Series', 'series_name', (book) => book.series?.name],
  ['Volume', 'series_position', (book) => book.series?.position],
  ['Rating', 'rating', (book) => book.rating],
  ['Tags', 'tags', (book) => book.tags],
  ['Co-authors', 'co_authors', (book) => book.coAuthors],
  ['Real names', 'real_names', (book) => book.realNames],
  ['Author’s country', 'author_country', (book) => book.authorCountry],
  ['Other titles', 'other_titles', (book) => book.otherTitles.map(writeOtherTitle)],
  ['Contains', 'contains', (book) => book.contains],
  ['Places', 'places', (book) => book.places],
  ['Periods', 'periods', (book) => book.periods],
  ['Subjects', 'subjects', (book) => book.subjects],
  ['Prizes', 'prizes', (book) => book.prizes],
  ['Youngest age', 'min_age', (book) => book.minAge],
  ['Heat', 'heat', (book) => book.heat],
  ['Content notes', 'content_notes', (book) => book.contentNotes],
  ['Description', 'description', (book) => book.description],
];

const textOf = (value: unknown): string => (Array.isArray(value) ? value.join(', ') : String(value ?? ''));
const shown = (text: string): string | null =>
  text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text || null;

export async function previewChanges(
  source: Source,
  plan: Plan,
  byId: ReadonlyMap<string, CatalogueBook>,
): Promise<Pick<ListReport, 'changes' | 'changed'>> {
  const changes: ListChange[] = [];
  for (const rows of batches((await changesToExisting(source, plan)).books, READ_BATCH)) {
    const edited = await db().book.findMany({
      where: { id: { in: rows.map(({ id }) => id) }, editedFields: { isEmpty: false } },
      select: { id: true, editedFields: true },
    });
    const editedFields = new Map(edited.map(({ id, editedFields }) => [id, editedFields]));
    for (const stored of rows) {
      const row = { ...stored, tags: withParents(stored.tags) };
      const [book, given] = [byId.get(row.id), plan.changed.get(row.id)?.[0]?.facts];
      if (!book || !given) continue;
      const isOpen = (column: string): boolean => !editedFields.get(row.id)?.includes(column);
      const fields = FIELDS.filter(
        ([, column, now]) => isOpen(column) && textOf(now(book)) !== textOf(row[column]),
      ).map(([field, column, now]) => ({ field, from: shown(textOf(now(book))), to: shown(textOf(row[column])) }));
      const isTaken = (name: 'title' | 'author'): boolean => given[name] === (isOpen(name) ? row : book)[name];
      const unusedName = isTaken('title') && isTaken('author') ? null : `${given.title}, by ${given.author}`;
      if (fields.length > 0 || unusedName) changes.push({ title: book.title, author: book.author, fields, unusedName });
    }
  }
  return { changes: changes.slice(0, MOST_SHOWN), changed: changes.length };
}
