'use client';

import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import { useEffect, type ReactNode } from 'react';
import { api } from '@/client/api';
import { bookPath } from '@/components/ui/book-path';
import { toastError } from '@/components/ui/toast';
import type { BookLink, BookRequest } from '@/contracts/requests';
import { BookLinks } from './BookLinks';
import { RequestCard } from './RequestCard';
import { RequestStatus } from './RequestStatus';

/** A reader's requests, with what has changed first. Showing it marks that as seen. */
export function OwnRequests({ requests }: { requests: (BookRequest & { links: BookLink[] })[] }): ReactNode {
  const news = requests.filter(({ isNews }) => isNews);
  const upTo = news
    .flatMap(({ decidedAt }) => decidedAt ?? [])
    .sort()
    .at(-1);

  const { mutate: markSeen } = useMutation({
    mutationFn: (upTo: string) => api('/api/requests/news', { body: { upTo } }),
    onError: toastError,
  });
  useEffect(() => void (upTo && markSeen(upTo)), [upTo, markSeen]);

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
            <RequestStatus request={request} />
            {links.length > 0 && <BookLinks links={links} />}
          </RequestCard>
        );
      })}
    </ul>
  );
}
