import { useMutation } from '@tanstack/react-query';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { DeckState, PreferencesChange } from '@/client/deck/deck-store';
import { isFinished } from '@/client/deck/deck-view';
import { isFind } from '@/client/moves/outcome';
import { ChooseButton } from '@/components/choosing/ChooseButton';
import { BookCover } from '@/components/covers/BookCover';
import { Button } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { LinkButton } from '@/components/ui/LinkButton';
import { Notice } from '@/components/ui/Notice';
import type { Card, SwipedCard, WantedPile } from '@/contracts/deck';
import { RULE_LABELS, ruleTag } from '@/contracts/rule-labels';
import { LoadingScreen } from '../LoadingScreen';
import { drawsOn, whyWaiting } from '../wanted/wording';
import { OutcomeTally } from './OutcomeTally';

const BOOKS_ON_SHOW = 3;

interface RoundEndProps {
  state: DeckState;
  onDealAgain: () => void;
  onChangePreferences: (change: PreferencesChange) => Promise<unknown>;
  onShowBook: (card: Card) => void;
  onHelpMeChoose: () => void;
}

/** What stands in for the stack when no card is left: the round's summary, or why nothing could be dealt. */
export function RoundEnd({
  state,
  onDealAgain,
  onChangePreferences,
  onShowBook,
  onHelpMeChoose,
}: RoundEndProps): ReactNode {
  const { view, preferences } = state;
  const isWantShelf = preferences.dealFrom === 'want';
  const change = useMutation({ mutationFn: onChangePreferences });
  const isDealing = state.dealing || change.isPending;
  const failure = state.dealFailure ?? change.error?.message;

  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  });

  function content(): ReactNode {
    if (isDealing) return <LoadingScreen />;
    if (view.blockers.length > 0) {
      const offers = view.blockers.slice(0, 3).map(({ rule, books, limit }, rank) => (
        <Button
          key={limit?.label ?? rule}
          variant={rank ? 'secondary' : 'primary'}
          className="w-full"
          onClick={() => change.mutate(limit ? { customPrompt: limit.without } : { rules: { [rule]: null } })}
        >
          <span>
            Drop “{rule === 'wish' ? limit?.label : (ruleTag(preferences.rules, rule) ?? RULE_LABELS[rule].name)}”{' '}
            <small className="block font-normal">
              {books > 0 ? `frees ${books.toLocaleString('en-GB')} ${books === 1 ? 'book' : 'books'}` : 'and one more'}
            </small>
          </span>
        </Button>
      ));
      return (
        <EmptyState
          title={view.blockers[0]!.limit ? 'Your wish leaves nothing to deal' : 'Your rules leave nothing to deal'}
          action={offers}
          className="py-0!"
        >
          {view.blockers[0]!.limit ? 'Drop a limit' : 'Loosen one'} and the deck goes on.
        </EmptyState>
      );
    }
    if (isFinished(view)) {
      return (
        <Summary swiped={view.swiped} isWantedDeck={isWantShelf} {...{ onShowBook, onDealAgain, onHelpMeChoose }} />
      );
    }
    const wayOn = isWantShelf ? (
      <Button variant="primary" onClick={() => change.mutate({ dealFrom: 'catalogue' })}>
        Deal from all books
      </Button>
    ) : (
      <LinkButton variant="primary" href="/shelves">
        See your shelves
      </LinkButton>
    );
    return (
      <EmptyState
        title={view.isCutShort ? 'Nothing to deal from your shelf' : 'No books left to deal'}
        className="py-0!"
        action={
          <>
            {wayOn}
            <Button variant="ghost" onClick={onDealAgain}>
              Deal again
            </Button>
          </>
        }
      >
        {isWantShelf
          ? whyNoneWanted(view.wanted)
          : `You have seen every book here${preferences.fixedAge ? ' for your age' : ''}. The admin can add more under Admin, Catalogue.`}
      </EmptyState>
    );
  }

  return (
    <section ref={panel} id="round-end" tabIndex={-1} aria-label="End of the round" className="round-end">
      {content()}
      {failure && !isDealing && <Notice tone="error">{failure}</Notice>}
    </section>
  );
}

function whyNoneWanted(pile: WantedPile | null | undefined): string {
  if (pile?.total === 0) return drawsOn(pile);
  if (pile?.dealable)
    return 'The books that your want-to-read shelf can offer are on this round’s pile. Deal again to choose among them.';
  return ['Nothing on your want-to-read shelf can be dealt just now.', ...(pile ? whyWaiting(pile) : [])].join(' ');
}

type SummaryProps = Pick<RoundEndProps, 'onShowBook' | 'onDealAgain' | 'onHelpMeChoose'> & {
  swiped: SwipedCard[];
  isWantedDeck: boolean;
};

function Summary({ swiped, isWantedDeck, onShowBook, onDealAgain, onHelpMeChoose }: SummaryProps): ReactNode {
  const finds = swiped.filter(isFind);
  const found = finds.length === 1 ? 'a book' : `${finds.length} books`;
  const hasFinds = finds.length > 0;
  return (
    <div className="flex flex-col items-center gap-[clamp(0.75rem,4cqh,1.75rem)] text-center">
      {hasFinds && (
        <ul className="round-end-books">
          {finds.slice(-BOOKS_ON_SHOW).map(({ swipeId, card }) => (
            <li key={swipeId}>
              <button type="button" aria-label={card.title} className="block w-full" onClick={() => onShowBook(card)}>
                <BookCover book={card} className="shadow-book" />
              </button>
            </li>
          ))}
        </ul>
      )}
      <div>
        <h2 className="text-3xl">Round complete</h2>
        <p className="mt-1.5 text-pretty text-ink-soft">
          {hasFinds
            ? `You ${isWantedDeck ? 'picked' : 'found'} ${found} to read.`
            : 'The next round learns from this one.'}
        </p>
      </div>
      <OutcomeTally swiped={swiped} isWantedDeck={isWantedDeck} className="grid grid-cols-2 gap-x-7 gap-y-2.5" />
      <div className="flex flex-col items-center gap-1">
        {hasFinds ? (
          <ChooseButton variant="primary" size="lg" onClick={onHelpMeChoose} />
        ) : (
          <Button variant="primary" size="lg" onClick={onDealAgain}>
            Deal again
          </Button>
        )}
        <div className="mt-1 flex flex-wrap justify-center gap-1">
          {hasFinds ? (
            <Button size="sm" onClick={onDealAgain}>
              Deal again
            </Button>
          ) : (
            <ChooseButton size="sm" onClick={onHelpMeChoose} />
          )}
          <LinkButton variant="ghost" size="sm" href="/shelves">
            See your shelves
          </LinkButton>
        </div>
      </div>
    </div>
  );
}
