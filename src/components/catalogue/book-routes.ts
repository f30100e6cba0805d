import type { AdminBookQuery } from '@/contracts/catalogue';

const BOOKS = '/api/admin/catalogue/books';

export function searchPath({ q, limit, show }: AdminBookQuery): string {
  return `${BOOKS}?${new URLSearchParams({ q, limit: String(limit), show })}`;
}

export function bookPath(book: { id: string }): string {
  return `${BOOKS}/${encodeURIComponent(book.id)}`;
}
