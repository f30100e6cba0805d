'use client';

import { useState, type ReactNode } from 'react';
import type { DateInvitation, LiveDate } from '@/contracts/dates';
import { DateScreen } from './DateScreen';
import { JoinForm } from './JoinForm';
import type { Surroundings } from './room/seat';

type DateDoorProps =
  { live: LiveDate; surroundings: Surroundings } | { invitation: DateInvitation; knownName: string | null };

/** The join form, then the date. It is one component so that a newcomer's choice of first step outlives the change. */
export function DateDoor(props: DateDoorProps): ReactNode {
  const [wantsFavourites, setWantsFavourites] = useState(false);
  if ('invitation' in props) return <JoinForm {...props} onJoined={setWantsFavourites} />;
  return (
    <DateScreen
      key={props.live.me.id}
      initial={props.live}
      surroundings={props.surroundings}
      wantsFavourites={wantsFavourites}
    />
  );
}
