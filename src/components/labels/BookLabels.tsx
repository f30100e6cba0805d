import { Fragment, type ReactNode } from 'react';
import type { FullBook } from '@/contracts/book';
import { languageLabel } from '@/contracts/rule-labels';
import { AGES, CONTENT_NOTE_CAVEAT, contentNoteLabel, HEAT_LABELS } from '@/contracts/suitability';
import { wishAbout } from '@/contracts/wish-wording';
import { listed } from '@/contracts/wording';
import { BrowseLink } from './BrowseLink';

/** A card has only some of these, and one that a device kept from 1.0.0 has none. */
type Labels = Partial<FullBook>;

function links(kind: Parameters<typeof wishAbout>[0], names: string[], isLinked: boolean): ReactNode {
  if (!isLinked || names.length === 0) return listed(names);
  return names.map((name, place) => (
    <Fragment key={name}>
      {place > 0 && ', '}
      <BrowseLink wish={wishAbout(kind, name)}>{place === 0 ? listed([name]) : name}</BrowseLink>
    </Fragment>
  ));
}

function rowsOf(book: Labels, isLinked: boolean): [term: string, value: ReactNode][] {
  const { places = [], periods = [], subjects = [], prizes = [], realNames = [], contains = [] } = book;
  const otherTitles = (book.otherTitles ?? []).filter(({ title }) => title !== book.title);
  return Object.entries({
    Place: links('places', places, isLinked),
    Period: links('periods', periods, isLinked),
    Subjects: links('subjects', subjects, isLinked),
    Prizes: links('prizes', prizes, isLinked),
    Heat: book.heat && HEAT_LABELS[book.heat],
    Age: book.minAge && (book.minAge < AGES.adult ? `${book.minAge} and up` : 'Adults'),
    'Pen name of': links('author', realNames, isLinked),
    'Author from': book.authorCountry && links('country', [book.authorCountry], isLinked),
    Contains: contains.join('\n'),
    // U+2068 and U+2069 keep a right-to-left title from turning its neighbours round.
    'Other titles': otherTitles
      .map(({ title, language }) => `\u2068${title}\u2069${language ? ` (${languageLabel(language)})` : ''}`)
      .join('\n'),
  }).flatMap(([term, value]) => (value ? [[term, value]] : []));
}

/** Notes can spoil, and so can seeing that there are some, so it looks the same until it is opened. */
function ContentNotes({ notes }: { notes: Labels['contentNotes'] }): ReactNode {
  return (
    <details>
      <summary className="cursor-pointer py-3 font-medium text-ink-soft">Content notes (may spoil)</summary>
      <p>{notes ? listed(notes.map(contentNoteLabel)) || 'None known' : 'Nobody has looked at this book’s content'}.</p>
      {notes && <p className="mt-1 text-[0.8125rem] text-ink-faint">{CONTENT_NOTE_CAVEAT}</p>}
    </details>
  );
}

/** What a bookseller would know of a book. What is not known is left out. */
export function BookLabels({ book, isLinked = false }: { book: Labels; isLinked?: boolean }): ReactNode {
  return (
    <div className="border-t text-sm">
      <dl className="divide-y border-b empty:hidden">
        {rowsOf(book, isLinked).map(([term, value]) => (
          <div key={term} className="grid grid-cols-[5.75rem_minmax(0,1fr)] gap-3 py-2">
            <dt className="text-ink-faint">{term}</dt>
            <dd className="whitespace-pre-line leading-relaxed wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      <ContentNotes key={book.id} notes={book.contentNotes} />
    </div>
  );
}
