/** The fields of a book that the API shows. */
import type { Book, CatalogueBook, FullBook } from '@/contracts/book';

export function toBook(book: CatalogueBook): Book {
  return {
    id: book.id,
    title: book.title,
    author: book.author,
    coAuthors: book.coAuthors,
    authors: book.authors,
    year: book.year,
    pages: book.pages,
    language: book.language,
    tags: book.tags,
    places: book.places,
    periods: book.periods,
    subjects: book.subjects,
    minAge: book.minAge,
    contentNotes: book.contentNotes,
    description: book.description,
    rating: book.rating,
    coverUrl: book.coverUrl,
    series: book.series,
    identifiers: book.identifiers,
    libraryCopy: book.libraryCopy,
  };
}

export function toFullBook(book: CatalogueBook): FullBook {
  const { realNames, authorCountry, otherTitles, contains, prizes, heat } = book;
  return { ...toBook(book), realNames, authorCountry, otherTitles, contains, prizes, heat };
}
