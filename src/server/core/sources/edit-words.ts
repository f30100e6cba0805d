/** An edit's words, as BookDate spells them. It may keep any that were typed in Prisma Studio, but add no unknown one. */
import type { CatalogueBook } from '@/contracts/book';
import type { BookEdit } from '@/contracts/catalogue';
import { Refusal } from '@/contracts/errors';
import { isTag } from '@/contracts/tags';
import { termNamed, type TermKind } from '@/contracts/vocabulary';
import { languageCode } from '@/formats/catalogue/language';

export function inKnownWords(edit: BookEdit, book: CatalogueBook): BookEdit {
  const terms = (kind: TermKind): string[] | undefined => edit[kind]?.map((text) => term(kind, text, book[kind]));
  return {
    ...edit,
    language: edit.language && language(edit.language, book.language),
    tags: edit.tags?.map((tag) => (isTag(tag) || book.tags.includes(tag) ? tag : refuse(tag, 'a known tag'))),
    authorCountry: edit.authorCountry && term('places', edit.authorCountry, [book.authorCountry]),
    places: terms('places'),
    periods: terms('periods'),
    subjects: terms('subjects'),
    prizes: terms('prizes'),
  };
}

function term(kind: TermKind, text: string, had: (string | null)[]): string {
  return termNamed(kind, text) ?? (had.includes(text) ? text : refuse(text, `among BookDate’s ${kind}`));
}

function language(text: string, had: string | null): string {
  // Many languages have a code and no name that Node knows.
  const isKept = text === had || /^[a-z]{2,3}$/.test(text);
  return (
    languageCode(text) ?? (isKept ? text : refuse(text, 'a language that BookDate knows. Use its code, such as "en"'))
  );
}

function refuse(text: string, wanted: string): never {
  throw new Refusal(400, 'invalid_input', `"${text}" is not ${wanted}.`);
}
