import { ArrowRight, SlidersHorizontal } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { lazyDialog } from '@/components/bookdate/lazy-dialog';
import { Button } from '@/components/ui/Button';
import { LinkButton } from '@/components/ui/LinkButton';
import { toastError } from '@/components/ui/toast';
import type { DateLink } from '@/contracts/dates';
import { Confirmed } from './Confirmed';
import type { SeatProps } from './seat';

const SettingsDialog = lazyDialog(async () => (await import('../SettingsDialog')).SettingsDialog);

/** What to do next, at the top of the room. */
export function NextSteps({ live, me, store, onShowDeck }: SeatProps & { onShowDeck: () => void }): ReactNode {
  const { date } = live;
  const [isEditing, setIsEditing] = useState(false);
  const router = useRouter();
  const stopEditing = (): void => setIsEditing(false);

  function startNext(): void {
    store.call<DateLink>('/next', { body: {} }).then(({ code }) => router.push(`/dates/${code}?view=room`), toastError);
  }

  if (date.isClosed && date.nextCode) {
    return (
      <LinkButton variant="primary" href={`/dates/${date.nextCode}`}>
        Go to the next date
        <ArrowRight aria-hidden />
      </LinkButton>
    );
  }
  if (date.isClosed) {
    return (
      me.isHost && (
        <Button variant={date.winnerCardId ? 'primary' : 'secondary'} onClick={startNext}>
          Start the next date
        </Button>
      )
    );
  }
  return (
    <>
      <Button variant="primary" onClick={onShowDeck}>
        {me.swiped > 0 ? 'Keep swiping' : 'Start swiping'}
        <ArrowRight aria-hidden />
      </Button>
      {me.isHost && (
        <Button onClick={() => setIsEditing(true)}>
          <SlidersHorizontal aria-hidden />
          Settings
        </Button>
      )}
      {isEditing && (
        <SettingsDialog
          current={date}
          onSave={(change) => store.saveSettings(change).then(stopEditing)}
          onClose={stopEditing}
        />
      )}
    </>
  );
}

/** Closing, deleting and leaving, at the foot of the room. */
export function WaysOut({ live: { date }, me, store }: SeatProps): ReactNode {
  const exit = (route: string) => async (): Promise<void> => {
    await store.call(route, { method: 'DELETE' });
    if (!me.isGuest) location.replace('/dates');
  };
  const button = (label: string, onClick: () => void): ReactNode => (
    <Button size="sm" variant="ghost" onClick={onClick}>
      {label}
    </Button>
  );
  const setClosed = (closed: boolean): void => void store.saveSettings({ closed }).catch(toastError);

  return (
    <div className="flex flex-wrap justify-center gap-1">
      {me.isHost &&
        !date.winnerCardId &&
        button(date.isClosed ? 'Reopen voting' : 'Close voting', () => setClosed(!date.isClosed))}
      {me.isHost ? (
        <Confirmed
          danger
          title="Delete this date?"
          confirmLabel="Delete"
          action={exit('')}
          trigger={(ask) => button('Delete this date', ask)}
        >
          Its votes and results go for everyone. Books already on shelves stay there.
        </Confirmed>
      ) : (
        <Confirmed
          danger
          title="Leave this date?"
          confirmLabel="Leave"
          action={exit(`/members/${me.id}`)}
          trigger={(ask) => button('Leave this date', ask)}
        >
          Your votes and nominations go with you.
        </Confirmed>
      )}
    </div>
  );
}
