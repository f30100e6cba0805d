import type { ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { LocalTime } from '@/components/dates/LocalTime';
import { Button } from '@/components/ui/Button';
import { Confirmed } from '@/components/ui/Confirmed';
import { Panel } from '@/components/ui/Panel';
import { byline } from '@/contracts/book-names';
import type { ClubBookView, ClubView } from '@/contracts/clubs';
import { callClub } from './call-club';
import { Ratings } from './Ratings';

export function PastBooks({ club, books }: { club: ClubView; books: ClubBookView[] }): ReactNode {
  return (
    <Panel title="Past books">
      <ol className="divide-y">
        {books.map((chosen) => (
          <PastBook key={chosen.id} club={club} chosen={chosen} />
        ))}
      </ol>
    </Panel>
  );
}

function PastBook({ club, chosen }: { club: ClubView; chosen: ClubBookView }): ReactNode {
  const { book, chosenAt, meeting } = chosen;
  const when = meeting ? (
    <LocalTime at={meeting.at} as="date" lead="Meeting: " />
  ) : (
    chosenAt && <LocalTime at={chosenAt} as="month" lead="Chosen in " />
  );
  return (
    <li className="py-5 first:pt-0 last:pb-0">
      <div className="mb-2 flex items-center gap-3.5">
        <BookCover book={book} className="w-14 shrink-0 shadow-book" />
        <div className="min-w-0 flex-1">
          <h3 className="line-clamp-2 text-lg/snug">
            <bdi>{book.title}</bdi>
          </h3>
          <p className="truncate text-sm text-ink-soft">
            <bdi>{byline(book)}</bdi>
          </p>
          <p className="mt-1 min-h-4 text-xs text-ink-faint">{when}</p>
        </div>
        <ForgetBook club={club} chosen={chosen} />
      </div>
      <Ratings club={club} chosen={chosen} />
    </li>
  );
}

/** Offered once the date that the book won has been deleted. */
export function ForgetBook({ club, chosen }: { club: ClubView; chosen: ClubBookView }): ReactNode {
  if (!club.me.isHost || chosen.hasDate) return null;
  return (
    <Confirmed
      danger
      title={`Remove “${chosen.book.title}” from the club’s books?`}
      confirmLabel="Remove"
      action={() => callClub(club, 'DELETE', `/books/${chosen.id}`)}
      trigger={(ask) => (
        <Button size="sm" variant="ghost" aria-label={`Remove ${chosen.book.title}`} onClick={ask}>
          Remove
        </Button>
      )}
    >
      Its meeting and stars go too, and it can be dealt again.
    </Confirmed>
  );
}
