import type { Book, CatalogueBook, OtherTitle } from '@/contracts/book';
import { titleInLanguage } from '@/contracts/book-names';
import { requestSettingsSchema, type BookLink } from '@/contracts/requests';
import { defineSetting } from '@/server/platform/settings/setting';

export const linkTemplates = defineSetting('where-to-get', requestSettingsSchema.shape.links, [
  { label: 'A library near you', url: 'https://search.worldcat.org/search?q={title}+{author}' },
  // Libby's own addresses name one library. This is its maker's search, which leads to the reader's.
  { label: 'Libby', url: 'https://www.overdrive.com/search?q={title}+{author}' },
  { label: 'Open Library', url: 'https://openlibrary.org/search?title={title}&author={author}' },
  { label: 'Bookshop.org', url: 'https://bookshop.org/search?keywords={title}+{author}' },
  { label: 'Libro.fm audiobooks', url: 'https://libro.fm/search?q={title}+{author}' },
]);

/** The title to look for, when a reader's `languages` rule leaves out the book's own language. */
export function translationFor(book: CatalogueBook | undefined, languages: string[] = []): OtherTitle | null {
  return !book || languages.includes(book.language ?? '') ? null : titleInLanguage(book, languages);
}

/** Our own library's copy comes first. For a book with no ISBN, `{isbn}` is its title and author. */
export function linksFor(book: Book, templates: BookLink[], translation: OtherTitle | null = null): BookLink[] {
  const { author, identifiers, libraryCopy } = book;
  const [title, isbn] = translation ? [translation.title] : [book.title, identifiers.isbn13?.[0]];
  const values: Record<string, string> = { title, author, isbn: isbn ?? `${title} ${author}` };
  const links = templates.map(({ label, url }) => ({
    label,
    url: url.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(values[name] ?? '')),
  }));
  return libraryCopy?.url ? [{ label: libraryCopy.library, url: libraryCopy.url }, ...links] : links;
}
