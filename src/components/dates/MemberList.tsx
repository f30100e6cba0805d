import type { ReactNode } from 'react';
import type { DateMemberView, LiveDate } from '@/contracts/dates';
import { Avatar } from './Avatar';

interface MemberListProps {
  live: LiveDate;
  most?: number;
  /** A control at the end of a member's row. */
  action?: (member: DateMemberView) => ReactNode;
}

/** Who is here, and how far each has got. */
export function MemberList({ live, most, action }: MemberListProps): ReactNode {
  const furthest = Math.max(1, live.order.length, ...live.members.map(({ swiped }) => swiped));
  return (
    <ul aria-label="Members" className="space-y-3">
      {live.members.slice(0, most).map((member) => (
        <li key={member.id} className="flex items-center gap-3">
          <Avatar member={member} />
          <div className="min-w-0 flex-1">
            <MemberName member={member} isMe={member.id === live.me.id} />
            <p className="flex items-center gap-2 text-xs whitespace-nowrap text-ink-faint tabular-nums">
              <span className="min-w-26">
                {member.isPresent ? 'Here' : 'Away'} · {member.swiped} swiped
              </span>
              <span aria-hidden className="h-1 flex-1 overflow-hidden rounded-full bg-line">
                <span
                  className="block h-full origin-left bg-accent motion-safe:transition-transform"
                  style={{ transform: `scaleX(${member.swiped / furthest})` }}
                />
              </span>
            </p>
          </div>
          {action?.(member)}
        </li>
      ))}
    </ul>
  );
}

export function MemberName({
  member,
  isMe,
}: {
  member: Pick<DateMemberView, 'name' | 'isHost'>;
  isMe: boolean;
}): ReactNode {
  const roles = [isMe && 'you', member.isHost && 'host'].filter(Boolean).join(', ');
  return (
    <p className="flex items-baseline gap-1.5 text-sm">
      <bdi className="truncate font-medium">{member.name}</bdi>
      {roles && <span className="shrink-0 text-xs text-ink-faint">({roles})</span>}
    </p>
  );
}
