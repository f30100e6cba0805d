import { unescape } from 'node:querystring';
import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { BookDetails } from '@/components/book/BookDetails';
import { bookPath } from '@/components/ui/book-path';
import type { BookPage } from '@/contracts/taste';
import { loadBookPage } from '@/server/features/taste/book-page';
import { requirePageReader } from '@/server/platform/auth/pages';

interface Props {
  params: Promise<{ id: string }>;
}

const pageFor = cache(async (escapedId: string): Promise<BookPage> => {
  const reader = await requirePageReader(`/books/${escapedId}`);
  // Next escapes the segment for a page but not for its metadata, so the decoding must allow a stray `%`.
  const id = unescape(escapedId);
  const page = (await loadBookPage(reader.id, id)) ?? notFound();
  return page.book.id === id ? page : redirect(bookPath(page.book.id));
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { book } = await pageFor((await params).id);
  return { title: book.author ? `${book.title}, by ${book.author}` : book.title };
}

export default async function OneBookPage({ params }: Props): Promise<ReactNode> {
  return <BookDetails initial={await pageFor((await params).id)} />;
}
