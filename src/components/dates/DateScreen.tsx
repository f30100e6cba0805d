import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { BacklogDialog } from '@/components/bookdate/backlog/BacklogDialog';
import { lazyDialog } from '@/components/bookdate/lazy-dialog';
import { Button } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { LinkButton } from '@/components/ui/LinkButton';
import type { LiveDate } from '@/contracts/dates';
import { DateDeck } from './DateDeck';
import { MatchMoment } from './match/MatchMoment';
import { useMoment } from './match/use-moment';
import { DateRoom } from './room/DateRoom';
import type { Surroundings } from './room/seat';
import { useDate } from './use-date';
import { clubPath, isClub, VOTE_LABELS } from './wording';

const FavouritesDialog = lazyDialog(async () => (await import('./room/GuestFavourites')).GuestFavourites);

type View = 'deck' | 'room';

interface DateScreenProps {
  initial: LiveDate;
  surroundings: Surroundings;
  wantsFavourites: boolean;
}

/** A member's date: the deck, or the room with its people and results, and a match over either. */
export function DateScreen({ initial, surroundings, wantsFavourites }: DateScreenProps): ReactNode {
  const [state, store] = useDate(initial);
  const { live } = state;
  const [isPicking, setIsPicking] = useState(wantsFavourites);
  const [isReviewing, setIsReviewing] = useState(false);
  const review = (): void => setIsReviewing(true);
  const [moment, dismissMoment] = useMoment(live);

  // A host who is still alone begins with the link to share, and a reader in a guest's seat with the offer of it.
  const isAlone = initial.members.length === 1 && initial.me.votes.length === 0;
  const [firstView] = useState<View>(isAlone || surroundings.claim?.isMember === false ? 'room' : 'deck');
  const chosenView = useSearchParams().get('view') ?? firstView;
  const view: View = live.date.isClosed || chosenView === 'room' ? 'room' : 'deck';

  function show(next: View): void {
    if (next !== view) history.pushState(null, '', `?view=${next}`);
    window.scrollTo(0, 0);
  }

  if (state.link === 'gone') {
    const action = isClub(live) ? (
      <LinkButton href={clubPath(live.date.clubCode)}>Try the club’s page</LinkButton>
    ) : (
      <Button onClick={() => location.reload()}>Open the link again</Button>
    );
    return (
      <EmptyState as="h1" title="You are no longer in this date" action={action}>
        You left or were signed out, or the host removed you or deleted the date.
      </EmptyState>
    );
  }

  return (
    <>
      {view === 'deck' ? (
        <DateDeck
          state={state}
          store={store}
          disabled={isPicking || isReviewing || moment !== null}
          onReview={review}
          onShowRoom={() => show('room')}
        />
      ) : (
        <DateRoom
          {...{ state, store, surroundings }}
          onReview={review}
          onShowDeck={() => show('deck')}
          onPickFavourites={() => setIsPicking(true)}
        />
      )}
      {isPicking && (
        <FavouritesDialog store={store} bookIds={live.me.favoriteBookIds} onClose={() => setIsPicking(false)} />
      )}
      {isReviewing && (
        <BacklogDialog
          outbox={store.outbox}
          backlog={state.backlog}
          voteLabels={VOTE_LABELS}
          onClose={() => setIsReviewing(false)}
        />
      )}
      {moment && (
        <MatchMoment
          key={moment.key}
          {...{ moment, live }}
          isSwiping={view === 'deck'}
          onClose={dismissMoment}
          onShowResults={() => {
            dismissMoment();
            show('room');
          }}
        />
      )}
    </>
  );
}
