import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Confirmed } from '@/components/ui/Confirmed';
import { IconButton } from '@/components/ui/IconButton';

interface RemoveMemberProps {
  member: { name: string; isHost: boolean };
  /** There is more than this one date to remove them from. */
  isClub: boolean;
  action: () => Promise<unknown>;
}

export function RemoveMember({ member: { name, isHost }, isClub, action }: RemoveMemberProps): ReactNode {
  if (isHost) return <span className="w-9" />;
  return (
    <Confirmed
      danger
      title={`Remove ${name}${isClub ? ' from the club' : ''}?`}
      confirmLabel="Remove"
      action={action}
      trigger={(ask) => (
        <IconButton size="sm" label={`Remove ${name}`} onClick={ask}>
          <UserMinus />
        </IconButton>
      )}
    >
      {isClub
        ? 'They leave all its dates, with their votes, nominations and stars.'
        : 'Their votes and nominations go too.'}{' '}
      To stop them joining again, turn off “Let people join”{isClub && ' in the open date'}.
    </Confirmed>
  );
}
