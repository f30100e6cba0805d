/** The people and the titles that a book goes by. */
import type { Alias, Book, CatalogueBook, OtherTitle, Series } from './book';

/** `de: Der Vorleser` is how another title is stored and typed. Without a code, its language is unknown. */
export function readOtherTitle(text: string): OtherTitle {
  const language = /^([a-z]{2,3}): ./.exec(text)?.[1];
  return language ? { title: text.slice(language.length + 2), language } : { title: text, language: null };
}

export function writeOtherTitle({ title, language }: OtherTitle): string {
  return language ? `${language}: ${title}` : title;
}

/** The authors as on the cover. A card that a device kept from 1.0.0 has no `coAuthors`. */
export function byline({ author, coAuthors = [] }: Pick<Book, 'author'> & Partial<Pick<Book, 'coAuthors'>>): string {
  if (coAuthors.length === 0) return author;
  return coAuthors.length > 2
    ? `${author} and others`
    : `${[author, ...coAuthors.slice(0, -1)].join(', ')} and ${coAuthors.at(-1)}`;
}

/** Every title and author under which a book is known, other than its own. Any of its authors goes with any of them. */
export function otherNamesOf({ title, author, aliases = [], otherTitles }: CatalogueBook): Alias[] {
  const titles = new Set(otherTitles.map((other) => other.title));
  titles.delete(title);
  return [...aliases, ...[...titles].map((other) => ({ title: other, author }))];
}

export function isInLanguage({ language, otherTitles }: CatalogueBook, codes: readonly string[]): boolean {
  return codes.includes(language ?? '') || otherTitles.some((other) => codes.includes(other.language ?? ''));
}

/** The book's title in the first of these languages that gives it a different one. */
export function titleInLanguage(book: CatalogueBook, codes: readonly string[] = []): OtherTitle | null {
  const titles = codes.flatMap((code) =>
    code === book.language ? [] : (book.otherTitles.find(({ language }) => language === code) ?? []),
  );
  return titles.find(({ title }) => title !== book.title) ?? null;
}

export function placeInSeries({ name, position }: Series): string {
  return position === null ? name : `${name}, book ${position}`;
}

/** About 300,000 readers. Such a book is known by its initials, through a typo, and with no "like" before it. */
export const FAMOUS = 0.78;
const FEWEST_INITIALS = 4;

/** "acotar" and "lotr", from a name's folded words. */
export function initialsOf(words: string[]): string | undefined {
  const counted = words[0] === 'the' ? words.slice(1) : words;
  return counted.length >= FEWEST_INITIALS ? counted.map((word) => word[0]).join('') : undefined;
}
