import type { ReactNode } from 'react';
import { Avatar } from '@/components/dates/Avatar';
import { MemberName } from '@/components/dates/MemberList';
import { RemoveMember } from '@/components/dates/RemoveMember';
import { Panel } from '@/components/ui/Panel';
import type { ClubView } from '@/contracts/clubs';
import { callClub } from './call-club';

export function ClubMembers({ club }: { club: ClubView }): ReactNode {
  return (
    <Panel title="Members" description="Newcomers join by the link to an open date.">
      <ul aria-label="Members" className="space-y-2">
        {club.members.map((member) => (
          <li key={member.id} className="flex min-h-9 items-center gap-3">
            <Avatar member={{ ...member, isPresent: true }} />
            <div className="min-w-0 flex-1">
              <MemberName member={member} isMe={member.id === club.me.id} />
            </div>
            {club.me.isHost && (
              <RemoveMember isClub member={member} action={() => callClub(club, 'DELETE', `/members/${member.id}`)} />
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
