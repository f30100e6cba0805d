import { createEvent } from 'ics';
import { byline } from '@/contracts/book-names';
import type { Meeting } from '@/contracts/clubs';
import { MEETING_HOURS } from '@/contracts/date-terms';
import { Refusal } from '@/contracts/errors';
import { changeClub } from '@/server/features/dates/change';
import type { Membership } from '@/server/features/dates/seats';
import { db } from '@/server/platform/db/client';
import { linkTo } from '@/server/platform/http/addresses';
import { findClubBook } from './books';

const YEAR_MS = 366 * 24 * 60 * 60 * 1000;

export async function setMeeting(member: Membership, id: string, { at, place }: Meeting): Promise<void> {
  if (at && Math.abs(Date.parse(at) - Date.now()) > YEAR_MS)
    throw new Refusal(400, 'invalid_input', 'Choose a day for the meeting that is within a year of today.');
  await findClubBook(member, id);
  const data = { meetingAt: at, meetingPlace: at ? place : '' };
  await changeClub(member.clubId, () => db().clubBook.updateMany({ where: { id }, data }));
}

/** An iCalendar file. Opening a later one moves the event that an earlier one made. */
export async function calendarFile(member: Membership, id: string, request: Request): Promise<Response> {
  const { book, meetingAt, meetingPlace } = await findClubBook(member, id);
  if (!meetingAt) throw new Refusal(404, 'no_meeting', 'The host has not set a day for this book.');
  const club = await db().club.findUniqueOrThrow({ where: { id: member.clubId } });
  const { error, value } = createEvent({
    productId: 'BookDate',
    uid: `${id}@bookdate`,
    // A calendar takes the copy with the highest number, and the minute of the download always rises.
    sequence: Math.floor(Date.now() / 60_000),
    title: `${club.name}: ${book.title}`,
    description: `${book.title}, by ${byline(book)}\n${linkTo(`/clubs/${club.code}`, request)}`,
    ...(meetingPlace && { location: meetingPlace }),
    start: meetingAt.getTime(),
    duration: { hours: MEETING_HOURS },
  });
  if (error) throw error;
  return new Response(value, {
    headers: {
      'content-type': 'text/calendar; charset=utf-8',
      'content-disposition': `attachment; filename="book-club-${meetingAt.toISOString().slice(0, 10)}.ics"`,
    },
  });
}
