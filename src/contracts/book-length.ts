import type { Book } from './book';
import { countOf } from './wording';

export function isAudiobook({ libraryCopy }: Pick<Book, 'libraryCopy'>): boolean {
  return Boolean(libraryCopy?.durationMinutes ?? libraryCopy?.narrator);
}

/** How long a book is: to listen to, where a library has the audiobook, and otherwise in pages. */
export function lengthInWords({ pages, libraryCopy }: Pick<Book, 'pages' | 'libraryCopy'>): string | null {
  const minutes = libraryCopy?.durationMinutes;
  if (!minutes) return pages === null ? null : `${pages} pages`;
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (hours === 0) return countOf(rest, 'minute');
  // Not rounded, or a book of under eight hours would say "8 hours".
  return rest === 0 ? countOf(hours, 'hour') : `${countOf(hours, 'hour')} ${rest} min`;
}
