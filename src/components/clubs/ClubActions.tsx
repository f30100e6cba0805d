import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { leaveFor } from '@/client/leave';
import { SettingsButton } from '@/components/dates/SettingsButton';
import { StartNextDate } from '@/components/dates/StartNextDate';
import { Button } from '@/components/ui/Button';
import { Confirmed } from '@/components/ui/Confirmed';
import { LinkButton } from '@/components/ui/LinkButton';
import type { ClubView } from '@/contracts/clubs';
import { callClub } from './call-club';

function NextStep({ club: { dates, me } }: { club: ClubView }): ReactNode {
  const [latest] = dates;
  if (!latest) return null;
  if (latest.clubBookId) return me.isHost && <StartNextDate after={latest.code} />;
  const isDue = !latest.isClosed || me.isHost;
  return (
    <LinkButton variant={isDue ? 'primary' : 'secondary'} href={`/dates/${latest.code}`}>
      {latest.isClosed ? 'See the results' : 'Vote on the next book'}
      <ArrowRight aria-hidden />
    </LinkButton>
  );
}

export function ClubActions({ club }: { club: ClubView }): ReactNode {
  return (
    <>
      <NextStep club={club} />
      {club.me.isHost && <SettingsButton current={club} onSave={(change) => callClub(club, 'PATCH', '', change)} />}
    </>
  );
}

export function ClubWaysOut({ club }: { club: ClubView }): ReactNode {
  const { id, isHost, isGuest } = club.me;
  const verb = isHost ? 'Delete' : 'Leave';
  async function leave(): Promise<void> {
    await callClub(club, 'DELETE', isHost ? '' : `/members/${id}`);
    if (!isGuest) await leaveFor('/dates');
  }
  return (
    <div className="flex justify-center">
      <Confirmed
        danger
        title={`${verb} this club?`}
        confirmLabel={verb}
        action={leave}
        trigger={(ask) => (
          <Button size="sm" variant="ghost" onClick={ask}>
            {verb} this club
          </Button>
        )}
      >
        {isHost
          ? 'All its dates, books and stars go for everyone. Books already on shelves stay there.'
          : 'You leave all its dates, and your votes, nominations and stars go with you.'}
      </Confirmed>
    </div>
  );
}
