export function bookPath(bookId: string): string {
  return `/books/${encodeURIComponent(bookId)}`;
}
