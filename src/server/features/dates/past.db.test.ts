import { beforeEach, expect, it } from 'vitest';
import { PUT as ratingRoute } from '@/app/api/clubs/[code]/books/[id]/rating/route';
import { POST as nominateRoute } from '@/app/api/dates/[code]/nominations/route';
import { addBooks } from '@test/database/rows';
import { hostDate, join } from '@test/dates';

beforeEach(() => addBooks(12));

it('deals nothing again that was voted on, and the near misses when the host asks', async () => {
  const host = await hostDate({ expected: 3 });
  const [ann, ben] = [await join(host, 'Ann'), await join(host, 'Ben')];
  const [winner, runnerUp, nearly, refused, disputed, lonely] = (await host.state()).cards;
  for (const [card, yeses] of [
    [winner, 3],
    [runnerUp, 3],
    [nearly, 2],
    [refused, 0],
    [disputed, 1],
  ] as const)
    for (const [at, member] of [host, ann, ben].entries()) await member.vote(card!.id, at < yeses ? 'right' : 'left');
  await ann.vote(lonely!.id, 'right');
  await host.pick(winner!.id);

  const next = await host.startNext();
  const fresh = await next.bookIds();
  expect(fresh).toHaveLength(6);
  for (const card of [winner, runnerUp, nearly, refused, disputed]) expect(fresh).not.toContain(card!.bookId);

  await next.change({ nearMisses: true });
  const { cards } = await ben.at(next).state();
  expect(cards).toHaveLength(8);
  expect(cards.slice(0, 2)).toMatchObject(
    [runnerUp, nearly].map((card) => ({ bookId: card!.bookId, reason: 'A near miss at an earlier date' })),
  );
  await next.change({ closed: true });
  expect((await (await next.startNext()).bookIds()).sort()).toEqual(fresh.sort());
});

it('keeps a book that has a vote here, whatever an earlier date says of it', async () => {
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  const earlier = (await host.state()).cards;
  await host.change({ closed: true });
  const next = await host.startNext();
  const [liked, unvoted] = (await next.state()).cards;
  await next.vote(liked!.id, 'right');
  for (const card of [liked, unvoted])
    await guest.vote(earlier.find(({ bookId }) => bookId === card!.bookId)!.id, 'left');

  expect(await guest.at(next).bookIds()).not.toContain(unvoted!.bookId);
  expect((await guest.at(next).vote(liked!.id, 'right')).body.matched).toBe(true);
});

it('follows a guest’s votes at the last date', async () => {
  const cosy = await addBooks(9, () => ({ tags: ['mystery', 'cosy'], popularity: 0.3 }));
  await addBooks(30, () => ({ tags: ['horror'] }));
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  const cosyOnTop = async (member: typeof host) =>
    (await member.state()).cards.slice(0, 5).filter(({ tags }) => tags.includes('cosy')).length;
  const before = await cosyOnTop(guest);
  for (const { id: bookId } of cosy.slice(0, 3)) await guest.call(nominateRoute, { bookId });
  for (const cardId of (await guest.cardIds()).slice(0, 3)) await guest.vote(cardId, 'right');
  await host.change({ closed: true });
  expect(await cosyOnTop(await host.startNext())).toBeGreaterThan(before + 1);
});

it('follows a guest’s stars for the last book', async () => {
  const [won] = await addBooks(9, () => ({ tags: ['horror', 'gothic'], popularity: 0.6 }));
  await addBooks(30, () => ({ tags: ['mystery'], popularity: 0.3 }));
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  await host.call(nominateRoute, { bookId: won!.id });
  await host.pick((await host.cardIds())[0]);
  const next = await host.startNext();
  const horrorAfter = async (stars: number) => {
    await guest.callClub(ratingRoute, { stars }, (await guest.club()).books[0]!.id);
    return (await next.state()).cards.filter(({ tags }) => tags.includes('horror')).length;
  };
  expect(await horrorAfter(5)).toBeGreaterThan(await horrorAfter(1));
});

it('takes a winner out of a next date that began first, even as a match or a nomination', async () => {
  const host = await hostDate();
  const guest = await join(host, 'Guest');
  const [card] = (await host.state()).cards;
  await host.change({ closed: true });
  const next = await host.startNext();
  await next.call(nominateRoute, { bookId: card!.bookId });
  const [again] = await next.cardIds();
  for (const member of [next, guest.at(next)]) await member.vote(again, 'right');
  expect((await next.state()).matches).toHaveLength(1);

  await host.pick(card!.id);
  expect(await next.state()).toMatchObject({ matches: [], ranking: [], dropped: [{ cardId: again, why: 'won' }] });
  for (const reply of [await next.call(nominateRoute, { bookId: card!.bookId }), await next.pick(again)])
    expect(reply.body).toEqual({ code: 'already_won', error: `“${card!.title}” has already won in this club.` });
});
