import Link from 'next/link';
import type { ReactNode } from 'react';
import { LocalTime } from '@/components/dates/LocalTime';
import { Panel } from '@/components/ui/Panel';
import type { ClubDateView, ClubView } from '@/contracts/clubs';

function outcomeOf({ books }: ClubView, { clubBookId, isClosed }: ClubDateView): string {
  if (clubBookId) return books.find(({ id }) => id === clubBookId)?.book.title ?? 'Decided';
  return isClosed ? 'Closed, with no winner' : 'Open for votes';
}

export function ClubDates({ club }: { club: ClubView }): ReactNode {
  return (
    <Panel title="Dates">
      <ul className="space-y-3 text-sm">
        {club.dates.map((date) => {
          const outcome = <bdi>{outcomeOf(club, date)}</bdi>;
          return (
            <li key={date.code}>
              <p className="truncate font-medium">
                {date.hasSeat || !date.isClosed ? (
                  <Link
                    href={`/dates/${date.code}`}
                    prefetch={false}
                    className="link inline-block min-h-6 max-w-full truncate align-top"
                  >
                    {outcome}
                  </Link>
                ) : (
                  outcome
                )}
              </p>
              <p className="min-h-4 truncate text-xs text-ink-faint">
                <LocalTime at={date.startedAt} as="date" />
                {date.customPrompt && <bdi> · {date.customPrompt}</bdi>}
              </p>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
