'use client';

import { History, SlidersHorizontal } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { DeckSnapshot } from '@/client/deck/deck-store';
import { cardsOf, isFinished } from '@/client/deck/deck-view';
import { choiceFor, isFind, outcomeOf } from '@/client/moves/outcome';
import { readerStorage } from '@/client/device-storage';
import { NowReading } from '@/components/reading/NowReading';
import { IconButton } from '@/components/ui/IconButton';
import { toastError } from '@/components/ui/toast';
import { useIsOffline } from '@/components/ui/use-is-offline';
import type { Reader } from '@/contracts/accounts';
import type { Card, SwipeAction, SwipeIntent } from '@/contracts/deck';
import { requestsLeftLine } from '@/contracts/request-limits';
import type { RuleKey } from '@/contracts/rules';
import type { ShelfPage } from '@/contracts/shelves';
import { BacklogAlert } from './backlog/BacklogAlert';
import { BacklogDialog } from './backlog/BacklogDialog';
import { SyncNote } from './backlog/SyncNote';
import { CardAside } from './CardAside';
import { CardStack } from './CardStack';
import { DeckLayout } from './DeckLayout';
import { DiscardPile } from './DiscardPile';
import { LoadingScreen } from './LoadingScreen';
import { RulesBar } from './RulesBar';
import { lazyDialog, preloadDialogs } from './lazy-dialog';
import { useRuleMoments } from './rules/use-rule-moments';
import { AccountDeleted } from './screen/AccountDeleted';
import { OutcomeTally } from './screen/OutcomeTally';
import { RoundEnd } from './screen/RoundEnd';
import { useDeck } from './screen/use-deck';
import { WantedDialog } from './wanted/WantedDialog';
import { WantedNotice } from './wanted/WantedNotice';
import { WantedSource } from './wanted/WantedSource';
import { LastFitNotice } from './wish/LastFitNotice';
import { WishButton } from './wish/WishButton';

const SettingsWidget = lazyDialog(async () => (await import('./SettingsWidget')).SettingsWidget);
const WishDialog = lazyDialog(async () => (await import('./wish/WishDialog')).WishDialog);
const DiscardHistory = lazyDialog(async () => (await import('./DiscardHistory')).DiscardHistory);
const CardDetails = lazyDialog(async () => (await import('./CardDetails')).CardDetails);
const ChooseDialog = lazyDialog(async () => (await import('@/components/choosing/ChooseDialog')).ChooseDialog);
const ReadingDialog = lazyDialog(async () => (await import('@/components/reading/ReadingDialog')).ReadingDialog);

type OpenDialog =
  | { name: 'settings'; rule?: RuleKey }
  | { name: 'wish' | 'history' | 'backlog' | 'wanted' | 'choose' }
  | { name: 'reading'; shelf: ShelfPage }
  | { name: 'book'; card: Card };

interface DeckScreenProps {
  reader: Reader;
  initial: DeckSnapshot;
  reading?: ShelfPage;
}

/** A reader's own deck: the stack, the pile and the rules bar, joined to their swipes. */
export function DeckScreen({ reader, initial, reading }: DeckScreenProps): ReactNode {
  const [state, store] = useDeck(reader.id, initial);
  const { view, preferences, backlog } = state;
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const close = (): void => setDialog(null);
  const review = (): void => setDialog({ name: 'backlog' });
  const helpMeChoose = (): void => setDialog({ name: 'choose' });
  const isWantedDeck = preferences.dealFrom === 'want';
  const isOffline = useIsOffline();

  const cards = cardsOf(view);
  const currentIndex = view.swiped.length - (state.inFlight ? 1 : 0);
  const top = cards[currentIndex];
  const last = view.swiped.at(-1);
  const [storage] = useState(() => readerStorage(reader.id));
  const { highlights, reach, arrive } = useRuleMoments(preferences.rules, top, storage);

  const [hasRunOut, setHasRunOut] = useState(false);
  if (!top && !state.isOpening && !hasRunOut) setHasRunOut(true);

  useEffect(() => {
    // Not `!navigator.serviceWorker`, which the bundler takes to be always false.
    if (!isSecureContext) preloadDialogs();
  }, []);

  if (state.isDeleted) return <AccountDeleted />;

  function swipe(action: SwipeAction, markedAsKnown = false, rating?: number, intent?: SwipeIntent): void {
    store.swipe(choiceFor(outcomeOf({ action, markedAsKnown, intent }), rating));
    if (action !== 'up' && intent !== 'later') reach(action);
  }

  function settle(): void {
    store.settle();
    if (!navigator.serviceWorker?.controller) preloadDialogs();
  }

  function dealFromCatalogue(): void {
    store.savePreferences({ dealFrom: 'catalogue' }).catch(toastError);
  }

  const makeWish = (customPrompt: string) => store.savePreferences({ customPrompt });

  const bar = (
    <>
      <WishButton
        wish={preferences.customPrompt}
        onOpen={() => setDialog({ name: 'wish' })}
        onClear={() => void makeWish('').catch(toastError)}
      />
      <RulesBar
        rules={preferences.rules}
        highlights={highlights}
        onSelect={(rule) => setDialog({ name: 'settings', rule })}
      >
        {isWantedDeck && (
          <WantedSource
            pile={view.wanted}
            onExplain={() => setDialog(view.wanted ? { name: 'wanted' } : { name: 'settings' })}
            onLeave={dealFromCatalogue}
          />
        )}
      </RulesBar>
      <IconButton label="Settings" onClick={() => setDialog({ name: 'settings' })}>
        <SlidersHorizontal />
      </IconButton>
    </>
  );

  const pile = (
    <>
      <DiscardPile swiped={state.isOpening ? [] : view.swiped} onUndo={() => store.undo()} />
      {top && <OutcomeTally swiped={view.swiped} isWantedDeck={isWantedDeck} className="deck-tally" />}
      <button type="button" className="deck-history" onClick={() => setDialog({ name: 'history' })}>
        <History aria-hidden />
        History
      </button>
    </>
  );

  const whereToGet = last && !state.isOpening && isFind(last) && (
    <button
      type="button"
      className="link py-1 text-xs"
      data-gives-way={!top || last.swipeId === initial.view.swiped.at(-1)?.swipeId || undefined}
      onClick={() => setDialog({ name: 'book', card: last.card })}
    >
      Where to get it
    </button>
  );

  return (
    <>
      <h1 className="sr-only">Your deck</h1>
      <DeckLayout
        bar={bar}
        pile={pile}
        aside={top && <CardAside card={top} />}
        reading={<NowReading initial={reading} onOpen={(shelf) => setDialog({ name: 'reading', shelf })} />}
        note={
          backlog.hold || backlog.aside.length > 0 || isOffline ? (
            <SyncNote backlog={backlog} onReview={review} />
          ) : (
            whereToGet
          )
        }
        alert={
          <>
            <LastFitNotice
              wish={preferences.customPrompt}
              notice={view.wishNotice}
              upcoming={view.upcoming}
              top={top}
              storage={storage}
            />
            {top && view.wanted && currentIndex === 0 && !view.wishNotice && <WantedNotice pile={view.wanted} />}
            <BacklogAlert backlog={backlog} className="deck-alert" onReview={review} />
          </>
        }
        currentIndex={currentIndex}
        total={top || (isFinished(view) && !state.isOpening) ? cards.length : 0}
        canUndo={last !== undefined && !state.isOpening}
        onUndo={() => store.undo()}
      >
        {top ? (
          <CardStack
            recommendations={cards}
            currentIndex={currentIndex}
            onSwipe={swipe}
            onSwipeComplete={settle}
            onReachTop={arrive}
            resetKey={state.undoCount}
            disabled={dialog !== null}
            isWantedDeck={isWantedDeck}
            autoFocus={hasRunOut}
            requestRefusal={
              view.requestsLeft === 0 ? requestsLeftLine(0, preferences.rules.request_quota === 0) : undefined
            }
            // The quota's warning is the server's count, which waiting swipes may have outrun.
            onToastOpen={() => !backlog.hold && reach('toast')}
          />
        ) : state.isOpening ? (
          <div className="round-end">
            <LoadingScreen />
          </div>
        ) : (
          <RoundEnd
            state={state}
            onDealAgain={() => void store.dealAgain()}
            onChangePreferences={(change) => store.savePreferences(change)}
            onHelpMeChoose={helpMeChoose}
            onShowBook={(card) => setDialog({ name: 'book', card })}
          />
        )}
      </DeckLayout>
      {dialog?.name === 'settings' && (
        <SettingsWidget
          preferences={preferences}
          isAdmin={reader.isAdmin}
          openAt={dialog.rule}
          onSave={(change) => store.savePreferences(change)}
          onClose={close}
        />
      )}
      {dialog?.name === 'wish' && (
        <WishDialog saved={preferences.customPrompt} storage={storage} onSave={makeWish} onClose={close} />
      )}
      {dialog?.name === 'history' && (
        <DiscardHistory
          readerId={reader.id}
          round={view.swiped}
          canRequest={view.requestsLeft !== 0}
          onChange={(swipeId, book, choice) => store.change(swipeId, book, choice)}
          onHelpMeChoose={helpMeChoose}
          onClose={close}
        />
      )}
      {dialog?.name === 'wanted' && view.wanted && (
        <WantedDialog pile={view.wanted} onLeave={dealFromCatalogue} onClose={close} />
      )}
      {dialog?.name === 'reading' && (
        <ReadingDialog shelf={dialog.shelf} onChanged={() => void store.wake()} onClose={close} />
      )}
      {dialog?.name === 'choose' && (
        <ChooseDialog readerId={reader.id} onStarted={() => void store.wake()} onClose={close} />
      )}
      {dialog?.name === 'backlog' && <BacklogDialog outbox={store.outbox} backlog={backlog} onClose={close} />}
      {dialog?.name === 'book' && <CardDetails leadWithLinks card={dialog.card} onClose={close} />}
    </>
  );
}
