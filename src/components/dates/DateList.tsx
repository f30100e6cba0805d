import { ChevronRight, Heart, Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { Badge } from '@/components/ui/Badge';
import type { DateSummary } from '@/contracts/dates';
import { groupBy } from '@/contracts/group-by';
import { countOf } from '@/contracts/wording';
import { Deadline } from './Deadline';
import { LocalTime } from './LocalTime';
import { clubPath, nameList } from './wording';

/** One tile for each club, which shows its latest date. */
export function DateList({ dates }: { dates: DateSummary[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
      {[...groupBy(dates, ({ club }) => club.code)].map(([code, [latest, ...earlier]]) => (
        <li key={code} className="rounded-2xl border bg-paper-raised shadow-panel hover:border-line-strong">
          <LatestDate {...latest!} />
          {(earlier.length > 0 || latest!.club.books > 0) && <ClubLink {...latest!.club} />}
        </li>
      ))}
    </ul>
  );
}

function LatestDate(date: DateSummary): ReactNode {
  const { code, club, startedAt, isClosed, deadline, memberNames, matches, winner } = date;
  const book = winner ?? matches.at(-1);
  return (
    <Link href={`/dates/${code}`} prefetch={false} className="flex items-center gap-5 rounded-2xl p-4">
      {book ? (
        <BookCover book={book} className="w-18 shrink-0 shadow-book" />
      ) : (
        <span className="grid aspect-2/3 w-18 shrink-0 place-items-center rounded-sm border border-dashed border-line-strong text-ink-faint">
          <Heart aria-hidden className="size-5" />
        </span>
      )}
      <div className="min-w-0">
        <h2 className="truncate text-xl">
          <bdi>{club.name}</bdi>
        </h2>
        <p className="truncate text-sm text-ink-soft">{nameList(memberNames)}</p>
        {book && <p className="mt-1 truncate font-serif italic">{book.title}</p>}
        <p className="mt-2 flex flex-wrap items-center gap-2 text-xs text-ink-faint">
          {winner ? (
            <Badge tone="accent">
              <Trophy aria-hidden />
              Decided
            </Badge>
          ) : (
            <Badge>{isClosed ? 'Closed' : 'Open'}</Badge>
          )}
          {!winner && matches.length > 0 && <Badge tone="accent">{countOf(matches.length, 'match', 'matches')}</Badge>}
          {!isClosed && deadline ? <Deadline at={deadline} /> : <LocalTime at={startedAt} as="date" lead="Started " />}
        </p>
      </div>
    </Link>
  );
}

function ClubLink({ code, books, meetingAt }: DateSummary['club']): ReactNode {
  return (
    <Link
      href={clubPath(code)}
      prefetch={false}
      className="flex min-h-12 items-center gap-3 rounded-b-2xl border-t px-4 text-sm hover:text-accent"
    >
      <span className="shrink-0 font-medium">Club page</span>
      <span className="min-w-0 flex-1 truncate text-ink-soft">
        {meetingAt ? <LocalTime at={meetingAt} as="moment" lead="Meets " /> : books > 0 && countOf(books, 'book')}
      </span>
      <ChevronRight aria-hidden className="size-4 shrink-0 text-ink-faint" />
    </Link>
  );
}
