import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Confirmed } from '@/components/ui/Confirmed';
import { LinkButton } from '@/components/ui/LinkButton';
import { toastError } from '@/components/ui/toast';
import { SettingsButton } from '../SettingsButton';
import { StartNextDate } from '../StartNextDate';
import { clubPath, isClub } from '../wording';
import type { SeatProps } from './seat';

/** What to do next, at the top of the room. */
export function NextSteps(props: SeatProps & { onShowDeck: () => void }): ReactNode {
  const { date, me } = props.live;
  if (me.isFormer && date.isClosed) return null;
  // Once there is a book, the meeting and the stars come before the next date.
  const isClubFirst = date.winnerCardId !== null && date.nextCode === null;
  const club = isClub(props.live) && !me.isFormer && (
    <LinkButton variant={isClubFirst ? 'primary' : 'secondary'} href={clubPath(date.clubCode)}>
      Club page
    </LinkButton>
  );
  return (
    <>
      {isClubFirst && club}
      <DateSteps {...props} />
      {!isClubFirst && club}
    </>
  );
}

function DateSteps({ live, me, store, onShowDeck }: SeatProps & { onShowDeck: () => void }): ReactNode {
  const { date } = live;

  if (date.isClosed && date.nextCode) {
    return (
      <LinkButton variant="primary" href={`/dates/${date.nextCode}`}>
        Go to the next date
        <ArrowRight aria-hidden />
      </LinkButton>
    );
  }
  if (date.isClosed) return me.isHost && <StartNextDate after={date.code} />;
  return (
    <>
      <Button variant="primary" onClick={onShowDeck}>
        {me.swiped > 0 ? 'Keep swiping' : 'Start swiping'}
        <ArrowRight aria-hidden />
      </Button>
      {me.isHost && <SettingsButton current={date} onSave={(change) => store.saveSettings(change)} />}
    </>
  );
}

/** Closing, deleting and leaving, at the foot of the room. */
export function WaysOut({ live, me, store }: SeatProps): ReactNode {
  const { date } = live;
  const hasOthers = date.hasPast || date.nextCode !== null;
  const leaving = isClub(live) ? 'club' : 'date';
  const exit = (route: string) => async (): Promise<void> => {
    await store.call(route, { method: 'DELETE' });
    if (!me.isGuest) location.replace(me.isHost && hasOthers ? clubPath(date.clubCode) : '/dates');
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
          Its votes and results go for everyone
          {hasOthers
            ? date.winnerCardId && ', though its winner stays among the club’s books'
            : isClub(live) && ', and so does the club, with its books and stars'}
          . Books already on shelves stay there.
        </Confirmed>
      ) : (
        <Confirmed
          danger
          title={`Leave this ${leaving}?`}
          confirmLabel="Leave"
          action={exit(`/members/${me.id}`)}
          trigger={(ask) => button(`Leave this ${leaving}`, ask)}
        >
          {isClub(live)
            ? 'You leave all its dates, and your votes, nominations and stars go with you.'
            : 'Your votes and nominations go with you.'}
        </Confirmed>
      )}
    </div>
  );
}
