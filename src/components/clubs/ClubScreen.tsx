'use client';

import type { ReactNode } from 'react';
import { queries } from '@/client/queries';
import { usePageQuery } from '@/client/use-page-query';
import { ClaimNotice } from '@/components/dates/ClaimNotice';
import { WinnerPanel } from '@/components/dates/WinnerPanel';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { Panel } from '@/components/ui/Panel';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Claim, ClubView } from '@/contracts/clubs';
import { isRefusal } from '@/contracts/errors';
import { countOf } from '@/contracts/wording';
import { ClubActions, ClubWaysOut } from './ClubActions';
import { ClubDates } from './ClubDates';
import { ClubMembers } from './ClubMembers';
import { ClubMissing } from './ClubMissing';
import { isAhead, MeetingPanel } from './MeetingPanel';
import { ForgetBook, PastBooks } from './PastBooks';
import { Ratings } from './Ratings';

/** A club between its dates: what it is reading, when it meets, and what it has read. */
export function ClubScreen({ initial, claim }: { initial: ClubView; claim?: Claim }): ReactNode {
  const { data: club, error } = usePageQuery(queries.club(initial.code), initial);
  const isHydrated = useHydrated();
  if (isRefusal(error) && (error.code === 'unknown_club' || error.code === 'signed_out')) return <ClubMissing />;

  const [current, ...past] = club.books;
  const advice = `Give your stars once you have read it. The whole club sees them${club.me.isGuest ? '' : ', and the book goes on your Read shelf'}.`;
  return (
    <fieldset disabled={!isHydrated} className="page min-w-0 wrap-anywhere">
      <PageHeader
        title={<bdi>{club.name}</bdi>}
        description={`${countOf(club.members.length, 'member')} · ${countOf(club.books.length, 'book')}`}
        actions={<ClubActions club={club} />}
      />
      {claim && <ClaimNotice claim={claim} />}
      {error && (
        <Notice tone="warning" className="mb-5">
          This page may be out of date. {error.message}
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_23rem] lg:gap-6">
        <div className="space-y-5 lg:space-y-6">
          {current ? (
            <>
              <WinnerPanel
                label="The current book"
                book={current.book}
                bookId={current.book.id}
                isGuest={club.me.isGuest}
              >
                <ForgetBook club={club} chosen={current} />
              </WinnerPanel>
              {[...past.filter(({ meeting }) => meeting && isAhead(meeting.at)).reverse(), current].map((chosen) => (
                <MeetingPanel key={chosen.id} club={club} chosen={chosen} />
              ))}
              <Panel title={`What you made of ${current.book.title}`} description={advice}>
                <Ratings key={current.id} club={club} chosen={current} />
              </Panel>
            </>
          ) : (
            <Panel
              title="No book yet"
              description="When a date has its winner, it appears here, with the day of the meeting."
            />
          )}
          {past.length > 0 && <PastBooks club={club} books={past} />}
        </div>
        <div className="space-y-5 lg:space-y-6">
          <ClubMembers club={club} />
          <ClubDates club={club} />
          <ClubWaysOut club={club} />
        </div>
      </div>
    </fieldset>
  );
}
