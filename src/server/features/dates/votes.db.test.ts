import fc from 'fast-check';
import { beforeEach, describe, expect, inject, it } from 'vitest';
import { DELETE as removeRoute } from '@/app/api/dates/[code]/members/[id]/route';
import { db } from '@/server/platform/db/client';
import { addBooks, addReader } from '@test/database/rows';
import { hostDate, join, type Member } from '@test/dates';

beforeEach(() => addBooks(45));

async function group(size: number, settings = {}): Promise<{ members: Member[]; cards: string[] }> {
  const host = await hostDate({ expected: size, ...settings });
  const members = [host];
  while (members.length < size) members.push(await join(host, `Guest ${members.length}`));
  return { members, cards: await host.cardIds() };
}

const matchCount = async (member: Member) => (await member.state()).matches.length;

describe('a match', () => {
  it.each([
    [100, 'right right', true],
    [100, 'right left', false],
    [100, 'right up', false],
    [100, 'right right up', true],
    [100, 'right right left', false],
    [66, 'right right left', true],
    [75, 'right right left left', false],
    [50, 'right left', false],
  ] as const)('with a share of %i and the votes %s: %s', async (matchPercent, votes, matched) => {
    const actions = votes.split(' ') as ('left' | 'right' | 'up')[];
    const { members, cards } = await group(actions.length, { matchPercent });
    for (const [seat, action] of actions.entries()) await members[seat]!.vote(cards[0], action);
    expect(await matchCount(members[0]!)).toBe(Number(matched));
  });

  it('waits for the expected number of members', async () => {
    const host = await hostDate({ expected: 3, matchPercent: 60 });
    const guest = await join(host, 'One');
    const [card] = await host.cardIds();
    await host.vote(card, 'right');
    expect((await guest.vote(card, 'right')).body.matched).toBe(false);
    await join(host, 'Two');
    expect(await matchCount(host)).toBe(1);
  });

  it("shows a late joiner's vote, outlives it, and goes with a founder's undo", async () => {
    const { members, cards } = await group(2);
    const [host, guest] = members as [Member, Member];
    await host.vote(cards[5], 'right');
    expect((await guest.vote(cards[5], 'right')).body).toMatchObject({ success: true, matched: true });

    const late = await join(host, 'Late');
    expect((await late.cardIds())[0]).toBe(cards[5]);
    await late.vote(cards[5], 'right', { markedAsKnown: true });
    await late.undo();
    await late.vote(cards[5], 'left');
    expect((await host.state()).matchVotes[0]?.votes).toMatchObject([
      { verdict: 'yes', joinedLater: false },
      { verdict: 'yes', joinedLater: false },
      { verdict: 'no', joinedLater: true },
    ]);

    await guest.undo();
    expect(await matchCount(late)).toBe(0);
    expect((await guest.cardIds())[0]).toBe(cards[5]);
  });

  it('is made when the one holding out is removed', async () => {
    const { members, cards } = await group(3);
    for (const [seat, member] of members.entries()) await member.vote(cards[0], seat < 2 ? 'right' : 'left');
    await members[0]!.call(removeRoute, {}, (await members[2]!.state()).me.id);
    expect(await matchCount(members[0]!)).toBe(1);
  });

  it.runIf(inject('databaseKind') === 'postgres')(
    'is made exactly once when the last two votes arrive together',
    async () => {
      const { members, cards } = await group(3);
      for (const card of cards.slice(0, 12)) {
        await members[0]!.vote(card, 'right');
        const replies = await Promise.all(members.slice(1).map((member) => member.vote(card, 'right')));
        expect(replies.map(({ body }) => body.matched).sort()).toEqual([false, true]);
      }
      expect(new Set((await members[0]!.state()).matches.map(({ id }) => id)).size).toBe(12);
      expect(await db().dateCard.count({ where: { matchedAt: { not: null } } })).toBe(12);
    },
  );
});

describe('a vote', () => {
  it('counts once however often it is sent, and stays undone', async () => {
    const { members, cards } = await group(2);
    const guest = members[1]!;
    const send = (swipeId: string) => guest.vote(cards[0], 'right', { swipeId });
    const replies = await Promise.all([send('a'), send('a'), send('second tab')]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect((await guest.state()).me.votes).toHaveLength(1);
    expect((await guest.vote(cards[0], 'left')).body.code).toBe('already_swiped');
    expect((await guest.vote(cards[1], 'right', { swipeId: 'a' })).body.code).toBe('swipe_id_reused');

    for (const reply of [
      await guest.undo('second tab'),
      await guest.undo('a'),
      await send('a'),
      await send('second tab'),
    ]) {
      expect(reply.status).toBe(200);
    }
    expect((await guest.state()).me.votes).toEqual([]);
    expect((await guest.undo()).status).toBe(404);
  });

  it("is refused for another date's card", async () => {
    const [one, other] = [await hostDate(), await hostDate()];
    expect((await one.vote((await other.cardIds())[0], 'right')).status).toBe(404);
  });

  it('of "already read" takes the card from the others and shelves it, until undone', async () => {
    const reader = await addReader();
    const host = await hostDate({}, reader);
    const guest = await join(host, 'Guest');
    const [first, second] = await host.cardIds();
    await guest.vote(second, 'right', { markedAsKnown: true });
    await host.vote(first, 'right', { markedAsKnown: true, rating: 4 });
    expect(await guest.cardIds()).not.toContain(first);
    expect(await host.cardIds()).not.toContain(second);
    expect(await db().shelfEntry.findMany()).toMatchObject([{ readerId: reader.id, status: 'read', rating: 4 }]);

    await host.undo();
    await guest.undo();
    expect(await guest.cardIds()).toContain(first);
    expect(await host.cardIds()).toContain(second);
    expect(await db().shelfEntry.count()).toBe(0);
  });
});

it('any run of votes and undos leaves exactly the matches that the standing votes make', async () => {
  const move = fc.record({
    seat: fc.nat(2),
    card: fc.nat(1),
    action: fc.constantFrom(...(['right', 'right', 'right', 'left', 'up', 'undo'] as const)),
  });
  const run = fc.array(move, { minLength: 8, maxLength: 14 });
  let matchesSeen = 0;
  await fc.assert(
    fc.asyncProperty(run, fc.constantFrom(100, 60), async (moves, matchPercent) => {
      const { members, cards } = await group(3, { matchPercent });
      const piles: { card: number; action: string }[][] = [[], [], []];
      for (const { seat, card, action } of moves) {
        const pile = piles[seat]!;
        const earlier = pile.find((vote) => vote.card === card);
        if (action === 'undo') {
          expect((await members[seat]!.undo()).status).toBe(pile.pop() ? 200 : 404);
        } else {
          expect((await members[seat]!.vote(cards[card], action)).status).toBe(
            earlier && earlier.action !== action ? 409 : 200,
          );
          if (!earlier) pile.push({ card, action });
        }
        const wanted = [0, 1].filter((candidate) => {
          const said = (word: string) =>
            piles.flat().filter((vote) => vote.card === candidate && vote.action === word).length;
          return said('right') >= 2 && said('right') * 100 >= (3 - said('up')) * matchPercent;
        });
        const { matchVotes, me } = await members[seat]!.state();
        expect(matchVotes.map(({ cardId }) => cards.indexOf(cardId)).sort()).toEqual(wanted);
        expect(me.votes.map(({ cardId }) => cards.indexOf(cardId))).toEqual(pile.map((vote) => vote.card));
        matchesSeen += wanted.length;
      }
    }),
    { seed: 7, numRuns: 10 },
  );
  expect(matchesSeen).toBeGreaterThan(0);
});
