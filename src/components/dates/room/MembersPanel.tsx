import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/IconButton';
import { Panel } from '@/components/ui/Panel';
import type { DateMemberView } from '@/contracts/dates';
import { MemberList } from '../MemberList';
import { seatsToFill } from '../wording';
import { Confirmed } from './Confirmed';
import type { SeatProps } from './seat';

export function MembersPanel({ live, me, store }: SeatProps): ReactNode {
  const missing = seatsToFill(live);
  const remove = ({ id, name, isHost }: DateMemberView): ReactNode =>
    isHost ? (
      <span className="w-9" />
    ) : (
      <Confirmed
        danger
        title={`Remove ${name}?`}
        confirmLabel="Remove"
        action={() => store.call(`/members/${id}`, { method: 'DELETE' })}
        trigger={(ask) => (
          <IconButton size="sm" label={`Remove ${name}`} onClick={ask}>
            <UserMinus />
          </IconButton>
        )}
      >
        Their votes and nominations go too. To stop them joining again, turn off “Let people join”.
      </Confirmed>
    );
  return (
    <Panel title="Members">
      <MemberList live={live} action={me.isHost ? remove : undefined} />
      <p role="status" className="mt-4 border-t pt-3 text-sm text-ink-soft empty:hidden">
        {missing > 0 && `Waiting for ${missing} more. You can swipe now; matches wait for them.`}
      </p>
    </Panel>
  );
}
