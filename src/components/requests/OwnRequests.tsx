'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { api } from '@/client/api';
import { bookPath } from '@/components/ui/book-path';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/contracts/errors';
import type { BookLink, BookRequest } from '@/contracts/requests';
import { BookLinks } from './BookLinks';
import { RequestCard } from './RequestCard';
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
        const opener = (
          <Link href={bookPath(book.id)} prefetch={false}>
            {book.title}
          </Link>
        );
        return (
          <RequestCard key={id} book={book} opener={opener} isNews={isNews}>
            <RequestStatus request={request} onChanged={() => router.refresh()} />
            {links.length > 0 && <BookLinks links={links} />}
          </RequestCard>
        );
      })}
    </ul>
  );
}
