import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { DateScreenState, DateStore } from '@/client/dates/date-store';
import { BacklogAlert } from '@/components/bookdate/backlog/BacklogAlert';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { LiveDate } from '@/contracts/dates';
import { countOf } from '@/contracts/wording';
import { ClaimNotice } from '../ClaimNotice';
import { Deadline } from '../Deadline';
import { WinnerPanel } from '../WinnerPanel';
import { seatsToFill } from '../wording';
import { GuestPanel } from './GuestPanel';
import { InvitePanel } from './InvitePanel';
import { LateVotes } from './LateVotes';
import { MembersPanel } from './MembersPanel';
import { ResultsPanel } from './ResultsPanel';
import { NextSteps, WaysOut } from './RoomActions';
import type { Surroundings } from './seat';
import { ShortlistPanel } from './ShortlistPanel';
import { ThemePanel } from './ThemePanel';

interface DateRoomProps {
  state: DateScreenState;
  store: DateStore;
  surroundings: Surroundings;
  onShowDeck: () => void;
  onPickFavourites: () => void;
  onReview: () => void;
}

function describe({ date, ranking }: LiveDate, isHost: boolean): ReactNode {
  if (date.winnerCardId) return 'This date has its book.';
  if (date.isClosed && ranking.length === 0)
    return `Voting has closed, with no book in the running.${isHost ? ' Reopen it, or start the next date.' : ''}`;
  if (date.isClosed)
    return isHost ? 'Voting has closed. Pick the winner.' : 'Voting has closed. The host picks the winner.';
  return (
    <>
      A match needs a yes from {date.matchPercent === 100 ? 'everyone' : `${date.matchPercent}% of you`}.{' '}
      {date.deadline && <Deadline at={date.deadline} />}
    </>
  );
}

/** Everything but the deck: the invitation, the members, the shortlist and the results. */
export function DateRoom(props: DateRoomProps): ReactNode {
  const { state, store, surroundings, onShowDeck, onPickFavourites, onReview } = props;
  const { live, backlog } = state;
  const { date } = live;
  const me = live.members.find(({ id }) => id === live.me.id)!;
  const seat = { live, me, store };
  const winner = live.deck.find(({ id }) => id === date.winnerCardId);
  // Decided once, so that the code does not jump away from a camera as people join.
  const [isGathering] = useState(seatsToFill(live) > 0);
  const invite = !date.isClosed && <InvitePanel {...seat} surroundings={surroundings} />;

  // The button that led here has gone with the deck.
  const page = useRef<HTMLFieldSetElement>(null);
  useEffect(() => void (document.activeElement === document.body && page.current?.focus({ preventScroll: true })), []);

  return (
    <fieldset ref={page} tabIndex={-1} disabled={!useHydrated()} className="page min-w-0 wrap-anywhere outline-none">
      <PageHeader
        title={<bdi>{date.name}</bdi>}
        description={describe(live, me.isHost)}
        actions={<NextSteps {...seat} onShowDeck={onShowDeck} />}
      />
      {surroundings.claim && (
        <ClaimNotice
          claim={surroundings.claim}
          beforeClaiming={() => store.outbox.deliver()}
          joinPath={date.isClosed ? undefined : `${store.path}/join`}
        />
      )}
      <LateVotes {...seat} />
      <BacklogAlert backlog={backlog} className="mb-5" onReview={onReview} />
      {!backlog.hold && backlog.aside.length > 0 && (
        <Notice
          className="mb-5"
          action={
            <Button size="sm" onClick={onReview}>
              Review
            </Button>
          }
        >
          You have {countOf(backlog.aside.length, 'move')} set aside, not yet counted.
        </Notice>
      )}
      {state.link === 'lost' && (
        <Notice tone="warning" className="mb-5">
          BookDate cannot be reached. This page will catch up by itself when it can.
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_23rem] lg:gap-6">
        <div className="space-y-5 lg:space-y-6">
          {winner && <WinnerPanel label="The winner" book={winner} bookId={winner.bookId} isGuest={me.isGuest} />}
          {isGathering && invite}
          {!date.isClosed && <ThemePanel {...seat} />}
          {(!winner || live.ranking.length > 0) && <ResultsPanel {...seat} />}
          {date.isClosed ? <ThemePanel {...seat} /> : <ShortlistPanel {...seat} />}
        </div>
        <div className="space-y-5 lg:space-y-6">
          <MembersPanel {...seat} />
          {me.isGuest && (
            <GuestPanel {...seat} mayBecomeReader={surroundings.mayBecomeReader} onPickFavourites={onPickFavourites} />
          )}
          {!isGathering && invite}
          {me.isGuest && !surroundings.claim && (
            <p className="text-center text-sm text-ink-faint">
              Have an account here?{' '}
              <a className="link" href={`/sign-in?next=${encodeURIComponent(`/dates/${date.code}?view=room`)}`}>
                Sign in
              </a>{' '}
              to claim this seat.
            </p>
          )}
          <WaysOut {...seat} />
        </div>
      </div>
    </fieldset>
  );
}
