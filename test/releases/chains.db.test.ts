import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GET as clubRoute } from '@/app/api/clubs/[code]/route';
import { GET as dateRoute } from '@/app/api/dates/[code]/route';
import { hashToken } from '@/server/platform/auth/tokens';
import { callRoute } from '../call-route';
import { Member } from '../dates';
import { firstRow, released, restoreLines, rowsOf } from './first-backup';
import { FIXTURES } from './recorded';

it('turns a 1.0.0 chain of dates into a club, whose links, tokens and seats still work', async () => {
  const { token, code } = JSON.parse(readFileSync(`${FIXTURES}/1.0.0/expected.json`, 'utf8'));
  const lines = released();
  const [date, seats] = [firstRow(lines, 'dates'), rowsOf(lines, 'date_members')];
  const [hostSeat, guestSeat] = seats;
  const cards = lines.flatMap(({ table, rows }) => (table === 'date_cards' ? rows! : []));
  const winner = cards.find((card) => card.matched_at)!;
  const lostWinner = cards.find((card) => card !== winner)!.book_id;
  // The first date has expired, the second has its winner, and one guest was removed from the third alone.
  Object.assign(date, { number: 2, closed: true, past_winner_ids: [lostWinner] });
  Object.assign(guestSeat!, { token_hash: hashToken('guest') });
  winner.is_winner = true;
  rowsOf(lines, 'dates').push({
    ...{ ...date, id: 'third', code: 'third', number: 3, name: 'Renamed', closed: false, dealt_for: null },
    ...{ match_percent: 75, past_winner_ids: [lostWinner, winner.book_id] },
  });
  seats.push(
    { ...guestSeat, id: 'dropped', name: 'Dropped', token_hash: hashToken('dropped'), sequence: 3 },
    { ...hostSeat, id: 'host again', date_id: 'third', hand: [], sequence: 4 },
    { ...guestSeat, id: 'guest again', date_id: 'third', hand: [], sequence: 5 },
  );
  await restoreLines(lines);

  const [guest, dropped] = [new Member(code, 'guest'), new Member(code, 'dropped')];
  const old = await guest.state();
  expect(old.date).toMatchObject({ name: 'Club', matchPercent: 100, nextCode: 'third', winnerCardId: winner.id });
  expect([old.me.id, old.me.votes.length, old.matches.length]).toEqual([guestSeat!.id, 1, 1]);
  const cookie = `bookdate-guest-${hashToken(String(date.club_id)).slice(0, 12)}=guest`;
  const third = (await callRoute(dateRoute, { params: { code: 'third' }, headers: { cookie } })).body;
  expect(third.me.id).toBe('guest again');
  const dealt = third.cards.map(({ bookId }) => bookId);
  expect(dealt.length).toBeGreaterThan(0);
  for (const won of [lostWinner, winner.book_id]) expect(dealt).not.toContain(won);

  expect(await guest.club()).toMatchObject({
    ...{ name: 'Renamed', matchPercent: 75, members: [{ name: 'Reader', isHost: true }, { name: 'Guest' }] },
    books: [{ book: { id: winner.book_id } }, { book: { id: lostWinner }, hasDate: false }],
    dates: [{ code: 'third' }, { code }],
  });
  expect((await dropped.state()).me).toMatchObject({ id: 'dropped', isFormer: true });
  expect((await dropped.callClub(clubRoute)).status).toBe(404);
  const host = new Member('third', token);
  await host.change({ closed: true });
  expect((await (await host.startNext()).state()).members).toHaveLength(2);
});

it('makes the winner of a deleted middle date the current book', async () => {
  const { token, code } = JSON.parse(readFileSync(`${FIXTURES}/1.0.0/expected.json`, 'utf8'));
  const lines = released();
  const [date, seats] = [firstRow(lines, 'dates'), rowsOf(lines, 'date_members')];
  const [first, second] = lines.flatMap(({ table, rows }) => (table === 'date_cards' ? rows! : []));
  date.closed = first!.is_winner = true;
  rowsOf(lines, 'dates').push({
    ...{ ...date, id: 'third', code: 'third', number: 3, closed: false, created_at: '2100-01-01T00:00:00Z' },
    past_winner_ids: [first!.book_id, second!.book_id],
  });
  seats.push({ ...seats[0], id: 'host again', date_id: 'third', hand: [], sequence: 3 });
  await restoreLines(lines);
  const { books } = await new Member(code, token).club();
  expect(books.map(({ book }) => book.id)).toEqual([second!.book_id, first!.book_id]);
});
