import type { CatalogueBook } from '@/contracts/book';
import { authorKey } from '@/contracts/identity';
import { Grouping } from './grouping';

const BETWEEN_NAMES = /\s*(?:[,;&/]|\band\b)\s*/;
const NO_NAME = /^((a )?full[ -]cast|various( narrators)?|others|unknown|uncredited|jr\.?|sr\.?|ph\.?d\.?|)$/i;

/** Who reads the library's audiobook. A library gives them all as one text. */
export function narratorsOf({ libraryCopy }: CatalogueBook): string[] {
  return libraryCopy?.narrator?.split(BETWEEN_NAMES).filter((name) => !NO_NAME.test(name)) ?? [];
}

export function groupByNarrator(books: readonly CatalogueBook[]): Grouping {
  const keys = books.map((book) => [...new Set(narratorsOf(book).map(authorKey))]);
  return new Grouping(
    keys.map(([first = null]) => first),
    keys.map((all) => all.slice(1)),
  );
}
