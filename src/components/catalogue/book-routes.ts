export function bookPath(book: { id: string }): string {
  return `/api/admin/catalogue/books/${encodeURIComponent(book.id)}`;
}
