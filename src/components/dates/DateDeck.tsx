import clsx from 'clsx';
import { Heart, UserPlus } from 'lucide-react';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import type { DateScreenState, DateStore } from '@/client/dates/date-store';
import { BacklogAlert } from '@/components/bookdate/backlog/BacklogAlert';
import { CardAside } from '@/components/bookdate/CardAside';
import { CardStack } from '@/components/bookdate/CardStack';
import { DeckLayout } from '@/components/bookdate/DeckLayout';
import { DiscardPile } from '@/components/bookdate/DiscardPile';
import { RulesBar } from '@/components/bookdate/RulesBar';
import { preloadDialogs } from '@/components/bookdate/lazy-dialog';
import { useRuleMoments } from '@/components/bookdate/rules/use-rule-moments';
import { SyncNote } from '@/components/bookdate/backlog/SyncNote';
import { WishButton } from '@/components/bookdate/wish/WishButton';
import { Button } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import type { LiveDate } from '@/contracts/dates';
import type { SwipeAction } from '@/contracts/deck';
import { countOf } from '@/contracts/wording';
import { Avatar } from './Avatar';
import { Deadline } from './Deadline';
import { MemberList } from './MemberList';
import { seatsToFill, VOTE_LABELS } from './wording';

const MOST_FACES = 3;
const MOST_LISTED = 4;

interface DateDeckProps {
  state: DateScreenState;
  store: DateStore;
  disabled: boolean;
  onShowRoom: () => void;
  onReview: () => void;
}

export function DateDeck({ state, store, disabled, onShowRoom, onReview }: DateDeckProps): ReactNode {
  const { live, swiped, backlog } = state;
  const cards = [...swiped.map(({ card }) => card), ...state.upcoming];
  const currentIndex = swiped.length - (state.inFlight ? 1 : 0);
  const top = cards[currentIndex];
  const isGuest = live.members.find(({ id }) => id === live.me.id)?.isGuest;
  const { highlights, reach, arrive } = useRuleMoments(live.date.rules, top);
  useLayoutEffect(() => store.showDeck(), [store]);
  // A date is often swiped on a weak connection, and guests have no service worker to fall back on.
  const hasSwiped = swiped.length > 0;
  useEffect(() => void (hasSwiped && preloadDialogs()), [hasSwiped]);

  function swipe(action: SwipeAction, markedAsKnown = false, rating?: number): void {
    store.swipe({ action, markedAsKnown, rating: rating ?? null });
    if (action !== 'up') reach(action);
  }

  const { customPrompt, deadline } = live.date;
  const bar = (
    <>
      {customPrompt && <WishButton label="The theme" wish={customPrompt} onOpen={onShowRoom} />}
      <RulesBar rules={live.date.rules} highlights={highlights} />
      <Faces live={live} onClick={onShowRoom} />
    </>
  );

  const matches = live.matches.length;
  const pile = (
    <>
      <DiscardPile swiped={swiped} onUndo={() => store.undo()} voteLabels={VOTE_LABELS} />
      <div className="deck-tally w-56 grid-cols-1 [@media(height<48rem)]:hidden">
        <p dir="auto" className="mb-1 truncate font-serif text-lg font-semibold">
          {live.date.name}
        </p>
        <MemberList live={live} most={MOST_LISTED} />
        {live.members.length > MOST_LISTED && (
          <p className="text-xs text-ink-faint">and {live.members.length - MOST_LISTED} more</p>
        )}
      </div>
      <button
        type="button"
        className={clsx('deck-history whitespace-nowrap', matches > 0 && 'text-accent')}
        onClick={onShowRoom}
      >
        <Heart aria-hidden className={clsx(matches > 0 && 'fill-current')} />
        {matches > 0 ? countOf(matches, 'match', 'matches') : 'Results'}
      </button>
    </>
  );

  const missing = seatsToFill(live);
  const status = missing > 0 ? `${missing} more to join` : deadline && <Deadline at={deadline} isBrief />;
  const note =
    backlog.hold || backlog.aside.length > 0 || state.link === 'lost' ? (
      <SyncNote backlog={backlog} onReview={onReview} />
    ) : (
      status && <p className="max-w-full truncate text-xs font-normal">{status}</p>
    );

  return (
    <>
      <h1 className="sr-only">{live.date.name}</h1>
      <DeckLayout
        {...{ bar, pile, note, currentIndex }}
        alert={<BacklogAlert backlog={backlog} className="deck-alert" onReview={onReview} />}
        aside={top && <CardAside card={top} isGuest={isGuest} />}
        total={cards.length}
        canUndo={hasSwiped}
        onUndo={() => store.undo()}
      >
        {top ? (
          <CardStack
            {...{ currentIndex, disabled, isGuest }}
            recommendations={cards}
            onSwipe={swipe}
            onSwipeComplete={() => store.settle()}
            onReachTop={arrive}
            resetKey={state.undoCount}
            voteLabels={VOTE_LABELS}
            autoFocus
          />
        ) : (
          <OutOfCards state={state} onShowRoom={onShowRoom} />
        )}
      </DeckLayout>
    </>
  );
}

function Faces({ live, onClick }: { live: LiveDate; onClick: () => void }): ReactNode {
  const { members, date } = live;
  // A theme needs the room.
  const most = date.customPrompt ? 1 : MOST_FACES;
  const faces = [...members].sort((a, b) => Number(b.isPresent) - Number(a.isPresent)).slice(0, most);
  const here = members.filter(({ isPresent }) => isPresent).length;
  return (
    <button
      type="button"
      aria-label={`${countOf(members.length, 'member')}, ${here} here. Invite, nominate and see results`}
      title="Invite, nominate and see results"
      className="flex min-h-11 shrink-0 items-center rounded-full pr-2.5 pl-3.5 text-ink-soft hover:bg-ink/7"
      onClick={onClick}
    >
      {faces.map((member) => (
        <Avatar key={member.id} member={member} className="-ml-1.5 ring-2 ring-paper" />
      ))}
      {members.length > most ? (
        <span
          aria-hidden
          data-more={`+${members.length - most}`}
          className="ml-1.5 text-sm font-medium after:content-[attr(data-more)]"
        />
      ) : (
        <UserPlus aria-hidden className="ml-2 size-4.5" />
      )}
    </button>
  );
}

function whyNoCards({ live, swiped, backlog, link }: DateScreenState): [title: string, advice: string] {
  if (backlog.hold?.kind === 'failing') return ['More cards must wait', 'They come once your votes are saved.'];
  if (backlog.hold || link === 'lost') return ['More cards need a connection', 'Your votes are safe on this device.'];
  if (live.date.shortlistOnly) {
    const title = swiped.length > 0 ? 'You have been through the shortlist' : 'The shortlist is empty';
    return [title, 'A book appears here as soon as anyone nominates it.'];
  }
  const title = swiped.length > 0 ? 'You have seen every book' : 'No book fits';
  const theme = live.date.customPrompt && 'change the theme, ';
  return [title, `Anyone can nominate a book, and the host can ${theme}loosen the house rules or allow rereads.`];
}

function OutOfCards({ state, onShowRoom }: Pick<DateDeckProps, 'state' | 'onShowRoom'>): ReactNode {
  const [title, advice] = whyNoCards(state);
  const action = (
    <Button variant="primary" autoFocus onClick={onShowRoom}>
      Results and shortlist
    </Button>
  );
  return (
    <EmptyState title={title} action={action} className="h-full justify-center py-0">
      {advice}
    </EmptyState>
  );
}
