import type { Book } from '@/contracts/book';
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

/** Our own library's copy comes first. For a book with no ISBN, `{isbn}` is its title and author. */
export function linksFor({ title, author, identifiers, libraryCopy }: Book, templates: BookLink[]): BookLink[] {
  const values: Record<string, string> = { title, author, isbn: identifiers.isbn13?.[0] ?? `${title} ${author}` };
  const links = templates.map(({ label, url }) => ({
    label,
    url: url.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(values[name] ?? '')),
  }));
  return libraryCopy?.url ? [{ label: libraryCopy.library, url: libraryCopy.url }, ...links] : links;
}
