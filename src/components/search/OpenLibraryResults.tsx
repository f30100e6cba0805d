import { useMutation, useQuery } from '@tanstack/react-query';
import { Check, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '@/client/api';
import { queries } from '@/client/queries';
import { bookPath } from '@/components/ui/book-path';
import { BookGrid } from '@/components/ui/BookGrid';
import { BookTile } from '@/components/ui/BookTile';
import { Button } from '@/components/ui/Button';
import { LinkButton } from '@/components/ui/LinkButton';
import { LoadFailed } from '@/components/ui/LoadFailed';
import { Spinner } from '@/components/ui/Spinner';
import type { Book } from '@/contracts/book';
import type { AddWork, OpenLibraryResults as Results } from '@/contracts/catalogue';

export function OpenLibraryResults({ q, startsOpen }: { q: string; startsOpen: boolean }): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen);
  const { data, error, isFetching, refetch } = useQuery({
    ...queries.openLibrarySearch(q, startsOpen),
    enabled: isOpen,
  });

  return (
    <section aria-label="From Open Library" className="mt-10 border-t pt-6">
      <h2 className="mb-4 text-xl">From Open Library</h2>
      {!isOpen && <Button onClick={() => setIsOpen(true)}>Look there too</Button>}
      {isFetching && <Spinner label="Asking Open Library" />}
      {error && <LoadFailed error={error} onRetry={refetch} />}
      {data?.works.length === 0 && (
        <p className="text-ink-soft">Nothing more there. Try the author’s surname, or fewer words.</p>
      )}
      {data && data.works.length > 0 && (
        <BookGrid>
          {data.works.map((work) => (
            <FoundWork key={work.key} q={q} work={work} />
          ))}
        </BookGrid>
      )}
    </section>
  );
}

function FoundWork({ q, work }: { q: string; work: Results['works'][number] }): ReactNode {
  const add = useMutation({
    mutationFn: () => api<Book>('/api/openlibrary/works', { body: { q, key: work.key } satisfies AddWork }),
  });
  const added = add.data;
  const href = added && bookPath(added.id);

  return (
    <BookTile book={added ?? { ...work, series: null, coverUrl: null }} href={href}>
      {href ? (
        <LinkButton href={href} size="sm" variant="primary" aria-label={`Added: open ${work.title}`} ref={focus}>
          <Check aria-hidden /> Added
        </LinkButton>
      ) : (
        <Button size="sm" aria-label={`Add ${work.title}`} pending={add.isPending} onClick={() => add.mutate()}>
          {!add.isPending && <Plus aria-hidden />} Add
        </Button>
      )}
      {add.error && (
        <p role="alert" className="mt-1.5 text-caution">
          {add.error.message}
        </p>
      )}
    </BookTile>
  );
}

/** The link takes the place of the button that had the focus. */
function focus(link: HTMLAnchorElement | null): void {
  if (document.activeElement === document.body) link?.focus({ preventScroll: true });
}
