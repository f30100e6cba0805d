import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/Panel';
import type { DateMemberView } from '@/contracts/dates';
import { MemberList } from '../MemberList';
import { RemoveMember } from '../RemoveMember';
import { isClub, seatsToFill } from '../wording';
import type { SeatProps } from './seat';

export function MembersPanel({ live, me, store }: SeatProps): ReactNode {
  const missing = seatsToFill(live);
  const remove = (member: DateMemberView): ReactNode => (
    <RemoveMember
      member={member}
      isClub={isClub(live)}
      action={() => store.call(`/members/${member.id}`, { method: 'DELETE' })}
    />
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
