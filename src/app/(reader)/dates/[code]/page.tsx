import type { Metadata } from 'next';
import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { DateDoor } from '@/components/dates/DateDoor';
import { claimsFor } from '@/server/features/clubs/claiming';
import { guestPolicy } from '@/server/features/clubs/guest-accounts';
import { readInvitation } from '@/server/features/dates/joining';
import { toLiveDate } from '@/server/features/dates/present';
import { openRoom } from '@/server/features/dates/reading';
import { findMembership, findSeat } from '@/server/features/dates/seats';
import { pageReader } from '@/server/platform/auth/pages';
import { shareLink } from '@/server/platform/http/share-link';

export const metadata: Metadata = {
  title: 'Book date',
  description: 'Swipe one deck together, and find the book you all want to read.',
  robots: { index: false },
};

/** Open to anyone with the link: a member gets the date, and anyone else the invitation. */
export default async function DatePage({ params }: { params: Promise<{ code: string }> }): Promise<ReactNode> {
  const [{ code }, reader, sent] = await Promise.all([params, pageReader(), headers()]);
  const seat = await findSeat(code, reader, sent);
  if (!seat) {
    const { clubCode, ...invitation } = (await readInvitation(code)) ?? notFound();
    const membership = await findMembership(clubCode, reader, sent);
    // A date from before their time.
    if (membership && invitation.isClosed) redirect(`/clubs/${clubCode}`);
    return <DateDoor invitation={invitation} knownName={reader?.name ?? membership?.name ?? null} />;
  }

  const live = await toLiveDate(await openRoom(seat), seat.memberId);
  const path = `/dates/${code}`;
  const host = sent.get('host');
  const surroundings = {
    shareLink: await shareLink(path, host),
    localUrl: `http://${host}${path}`,
    mayBecomeReader: !reader && (await guestPolicy.get()).mayBecomeReaders,
    claim: (await claimsFor(reader, sent)).find(({ clubCode }) => clubCode === live.date.clubCode),
  };
  return <DateDoor live={live} surroundings={surroundings} />;
}
