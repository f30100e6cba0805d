'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { api } from '@/client/api';
import { BookCover } from '@/components/covers/BookCover';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/contracts/errors';
import type { BookLink, BookRequest } from '@/contracts/requests';
import { BookLinks } from './BookLinks';
import { RequestStatus } from './RequestStatus';
import { recheckRequestNews } from './use-request-news';

/** A reader's requests, with what has changed first. Showing it marks that as seen. */
export function OwnRequests({ requests }: { requests: (BookRequest & { links: BookLink[] })[] }): ReactNode {
  const router = useRouter();
  const news = requests.filter(({ isNews }) => isNews);
  const upTo = news
    .flatMap(({ decidedAt }) => decidedAt ?? [])
    .sort()
    .at(-1);

  useEffect(() => {
    if (!upTo) return;
    api('/api/requests/news', { body: { upTo } }).then(recheckRequestNews, (error: unknown) =>
      toast(messageOf(error), { tone: 'error' }),
    );
  }, [upTo]);

  return (
    <ul className="grid gap-3 md:grid-cols-2">
      {[...news, ...requests.filter(({ isNews }) => !isNews)].map((request) => {
        const { id, book, isNews, links } = request;
        return (
          <li
            key={id}
            aria-label={book.title}
            className={`flex min-w-0 gap-4 rounded-2xl border bg-paper-raised p-4 [contain-intrinsic-size:auto_8rem] [content-visibility:auto] ${isNews ? 'border-accent' : ''}`}
          >
            <div className="w-16 shrink-0">
              <BookCover book={book} className="shadow-book" />
            </div>
            <div className="min-w-0 flex-1 space-y-1">
              {isNews && <p className="eyebrow float-right ml-3 text-accent">New</p>}
              <Link
                href={`/books/${encodeURIComponent(book.id)}`}
                prefetch={false}
                className="block font-serif text-lg/6 font-semibold hover:underline"
              >
                {book.title}
              </Link>
              <p className="text-sm text-ink-soft">{book.author}</p>
              <RequestStatus request={request} onChanged={() => router.refresh()} />
              {links.length > 0 && <BookLinks links={links} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
