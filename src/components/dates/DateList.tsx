import { Heart, Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { BookCover } from '@/components/covers/BookCover';
import { Badge } from '@/components/ui/Badge';
import type { DateSummary } from '@/contracts/dates';
import { countOf } from '@/contracts/wording';
import { Deadline } from './Deadline';
import { nameList } from './wording';

export function DateList({ dates }: { dates: DateSummary[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4 md:grid-cols-2">
      {dates.map((date) => (
        <li key={date.code}>
          <DateTile {...date} />
        </li>
      ))}
    </ul>
  );
}

function DateTile({ code, name, isClosed, deadline, memberNames, matches, winner }: DateSummary): ReactNode {
  const book = winner ?? matches.at(-1);
  return (
    <Link
      href={`/dates/${code}`}
      prefetch={false}
      className="flex h-full items-center gap-5 rounded-2xl border bg-paper-raised p-4 shadow-panel hover:border-line-strong"
    >
      {book ? (
        <BookCover book={book} className="w-18 shrink-0 shadow-book" />
      ) : (
        <span className="grid aspect-2/3 w-18 shrink-0 place-items-center rounded-sm border border-dashed border-line-strong text-ink-faint">
          <Heart aria-hidden className="size-5" />
        </span>
      )}
      <div className="min-w-0">
        <h2 className="truncate text-xl">
          <bdi>{name}</bdi>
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
          {!isClosed && deadline && <Deadline at={deadline} />}
        </p>
      </div>
    </Link>
  );
}
