import { useInfiniteQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { outboxOf } from '@/client/deck/deck-outbox';
import { choiceFor, currentOutcomeOf, outcomeOf, withChoice, type Choice } from '@/client/moves/outcome';
import { queries } from '@/client/queries';
import { ChooseButton } from '@/components/choosing/ChooseButton';
import { BookCover } from '@/components/covers/BookCover';
import { Button } from '@/components/ui/Button';
import { Chip } from '@/components/ui/Chip';
import { Dialog } from '@/components/ui/Dialog';
import { EmptyState } from '@/components/ui/EmptyState';
import { Notice } from '@/components/ui/Notice';
import { Spinner } from '@/components/ui/Spinner';
import { Stars, StarsInput } from '@/components/ui/Stars';
import type { Book } from '@/contracts/book';
import type { Outcome, SwipedCard } from '@/contracts/deck';
import { OUTCOME_KEYS } from '@/contracts/outcomes';
import { OutcomeMark, OUTCOMES } from './outcomes';

type PastSwipe = Choice & { id: string; book: Book; isCancelled?: boolean };

interface DiscardHistoryProps {
  readerId: string;
  /** This round's swipes, oldest first, which show even with no network. */
  round: SwipedCard[];
  canRequest: boolean;
  onChange: (swipeId: string, book: Book, choice: Choice) => void;
  onHelpMeChoose: () => void;
  onClose: () => void;
}

export function DiscardHistory({ onHelpMeChoose, onClose, ...rest }: DiscardHistoryProps): ReactNode {
  const [filter, setFilter] = useState<Outcome | null>(null);

  return (
    <Dialog
      open
      id="discard-history-modal"
      title="Everything you have swiped"
      footer={<ChooseButton onClick={onHelpMeChoose} />}
      onClose={onClose}
    >
      <div className="min-h-[60dvh]">
        <div
          role="group"
          aria-label="Filter by outcome"
          className="mb-2 flex flex-wrap gap-1 max-sm:*:grow max-sm:*:justify-center max-sm:*:px-1.5 max-sm:*:text-[0.8125rem] sm:gap-1.5"
        >
          {[null, ...OUTCOME_KEYS].map((outcome) => (
            <Chip key={outcome ?? 'all'} selected={filter === outcome} onClick={() => setFilter(outcome)}>
              {outcome ? OUTCOMES[outcome].label : 'All'}
            </Chip>
          ))}
        </div>
        <SwipeList key={filter} filter={filter} {...rest} />
      </div>
    </Dialog>
  );
}

type SwipeListProps = Omit<DiscardHistoryProps, 'onHelpMeChoose' | 'onClose'> & { filter: Outcome | null };

function SwipeList({ readerId, round, filter, canRequest, onChange }: SwipeListProps): ReactNode {
  const history = useInfiniteQuery(queries.swipeHistory(readerId, filter));
  const [changed, setChanged] = useState<Record<string, Choice>>({});
  const [openId, setOpenId] = useState<string | null>(null);

  // A change that was not saved leaves the list wrong, so it is read again.
  const { refetch } = history;
  useEffect(
    () =>
      outboxOf(readerId).subscribe(({ type }) => {
        if (type !== 'withdrawn') return;
        setChanged({});
        void refetch();
      }),
    [readerId, refetch],
  );

  // A row that is changed stays in view, even if it no longer fits the filter.
  const thisRound = round
    .map(({ swipeId, card, ...choice }): PastSwipe => ({ id: swipeId, book: { ...card, id: card.bookId }, ...choice }))
    .filter((swipe) => !filter || outcomeOf(swipe) === filter || swipe.id in changed)
    .reverse();
  const earlier = (history.data?.pages ?? [])
    .flatMap(({ swipes }) => swipes)
    .filter(({ id }) => !round.some(({ swipeId }) => swipeId === id));

  function change({ id, book }: PastSwipe, choice: Choice): void {
    setChanged({ ...changed, [id]: choice });
    onChange(id, book, choice);
  }

  const section = (heading: string, swipes: PastSwipe[]): ReactNode =>
    swipes.length > 0 && (
      <>
        <h3 className="eyebrow mt-5 mb-1">{heading}</h3>
        <ul className="divide-y">
          {swipes.map((swipe) => (
            <SwipeRow
              key={swipe.id}
              swipe={swipe.id in changed ? withChoice(swipe, changed[swipe.id]!) : swipe}
              isOpen={openId === swipe.id}
              canRequest={canRequest}
              onToggle={() => setOpenId(openId === swipe.id ? null : swipe.id)}
              onChange={(choice) => change(swipe, choice)}
            />
          ))}
        </ul>
      </>
    );

  return (
    <>
      {section('This round', thisRound)}
      {section('Earlier', earlier)}
      {history.data && thisRound.length + earlier.length === 0 && (
        <EmptyState as="h3" title="Nothing here yet">
          Books you swipe are kept here, and you can change your mind about any of them.
        </EmptyState>
      )}
      {history.error && (
        <Notice tone="warning" title="Earlier rounds could not be loaded" className="mt-4">
          {history.error.message}
        </Notice>
      )}
      {history.hasNextPage || history.error ? (
        <Button className="mt-4 w-full" pending={history.isFetching} onClick={() => history.fetchNextPage()}>
          {history.error ? 'Try again' : 'Show older'}
        </Button>
      ) : (
        history.isFetching && <Spinner label="Loading earlier rounds…" />
      )}
    </>
  );
}

interface SwipeRowProps {
  swipe: PastSwipe;
  isOpen: boolean;
  canRequest: boolean;
  onToggle: () => void;
  onChange: (choice: Choice) => void;
}

function SwipeRow({ swipe, isOpen, canRequest, onToggle, onChange }: SwipeRowProps): ReactNode {
  const { book, rating } = swipe;
  const outcome = currentOutcomeOf(swipe);
  const isLiked = outcome === 'read' && rating === null;
  return (
    <li data-outcome={outcome} className="py-2.5">
      <div className="flex items-center gap-3">
        <span className="history-cover">
          <BookCover book={book} />
        </span>
        <div className="min-w-0 flex-1">
          <p className="truncate font-serif font-semibold">{book.title}</p>
          <p className="truncate text-[0.8125rem] text-ink-soft">{book.author}</p>
          <p className="flex items-center gap-1.5 text-xs font-medium text-ink-soft">
            <OutcomeMark outcome={outcome} className="size-3.5" />
            {isLiked ? 'Read and liked' : OUTCOMES[outcome].label}
            {rating !== null && <Stars value={rating} />}
          </p>
        </div>
        <Button size="sm" aria-label={`Change ${book.title}`} aria-expanded={isOpen} onClick={onToggle}>
          Change
        </Button>
      </div>
      {isOpen && (
        <div role="group" aria-label="Change to" className="mt-2.5 grid grid-cols-4 gap-1 rounded-2xl bg-paper p-1.5">
          {OUTCOME_KEYS.map((option) => (
            <button
              key={option}
              type="button"
              aria-pressed={option === outcome}
              disabled={option === 'requested' && option !== outcome && (!canRequest || Boolean(book.libraryCopy))}
              className={clsx(
                'flex flex-col items-center gap-1 rounded-xl border py-2 text-xs font-medium disabled:opacity-40',
                option === outcome ? 'border-ink-soft bg-paper-raised' : 'border-transparent hover:bg-ink/7',
              )}
              onClick={() => option !== outcome && onChange(choiceFor(option))}
            >
              <OutcomeMark outcome={option} className="size-6" />
              {OUTCOMES[option].label}
            </button>
          ))}
          {outcome === 'read' && (
            <div className="col-span-full text-center">
              <StarsInput value={rating} onChange={(stars) => onChange(choiceFor('read', stars))} />
              <p role="status" className="pb-1 text-[0.8125rem] text-balance text-ink-soft">
                {isLiked && 'With no stars, it counts as liked. Rate it if you felt otherwise.'}
              </p>
            </div>
          )}
        </div>
      )}
    </li>
  );
}
