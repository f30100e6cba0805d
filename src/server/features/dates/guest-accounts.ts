import { hashPassword } from 'better-auth/crypto';
import { verdictOf } from '@/contracts/date-terms';
import { guestPolicySchema, type GuestAccount } from '@/contracts/dates';
import { Refusal } from '@/contracts/errors';
import { DEFAULT_PREFERENCES } from '@/contracts/preferences';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { writePreferences } from '@/server/core/reader/preferences';
import type { Arrival } from '@/server/core/shelves/rules';
import { shelve } from '@/server/core/shelves/write';
import { bookIn } from '@/server/features/deck/present';
import { storePasswordHash } from '@/server/platform/auth/passwords';
import { createReader } from '@/server/platform/auth/readers';
import { openSession } from '@/server/platform/auth/sessions';
import { db } from '@/server/platform/db/client';
import { limitAttempts } from '@/server/platform/http/rate-limits';
import { defineSetting } from '@/server/platform/settings/setting';
import { changeDate } from './change';
import type { Seat } from './seats';

const TRIES = { max: 10, minutes: 15 };

export const guestPolicy = defineSetting('guest-policy', guestPolicySchema, { mayBecomeReaders: false });

/** What a guest said yes to or had read starts their shelves. A no was about the group's next book, and stays there. */
async function shelveVotes(readerId: string, tokenHash: string, catalogue: Catalogue): Promise<void> {
  const votes = await db().dateVote.findMany({
    where: { member: { tokenHash }, undoneAt: null, action: 'right' },
    include: { card: { select: { bookId: true } } },
    orderBy: { sequence: 'asc' },
  });
  const bookOf = async (id: string) => bookIn(await withOwnBooks(catalogue, [id]), id);
  for (const { card, rating, createdAt: at, ...vote } of votes) {
    const arrival: Arrival = verdictOf(vote) === 'read' ? { kind: 'read', rating, liked: !rating } : { kind: 'want' };
    await shelve(readerId, await bookOf(card.bookId), arrival, at);
  }
  const winners = await db().dateCard.findMany({
    where: { isWinner: true, date: { members: { some: { tokenHash } } } },
  });
  for (const { bookId } of winners) await shelve(readerId, await bookOf(bookId), { kind: 'want' });
}

/** Turns a guest into a reader who keeps their seats, votes and favourites, and answers with a session cookie. */
export async function becomeReader({ dateId, memberId }: Seat, account: GuestAccount): Promise<Response> {
  if (!(await guestPolicy.get()).mayBecomeReaders) {
    throw new Refusal(403, 'invitation_needed', 'Guests cannot make accounts here. Ask the admin for an invitation.');
  }
  await limitAttempts({ key: `guest-account:${memberId}`, ...TRIES });
  const hash = await hashPassword(account.password);
  const catalogue = await getCatalogue();
  await changeDate(dateId, async () => {
    const guest = await db().dateMember.findUnique({ where: { id: memberId } });
    if (!guest?.tokenHash) throw new Refusal(409, 'already_a_reader', 'You already have an account.');
    const { tokenHash, favoriteBookIds } = guest;
    const { id: readerId } = await createReader({ name: account.name });
    await storePasswordHash(readerId, hash);
    await writePreferences(readerId, { ...DEFAULT_PREFERENCES, favoriteBookIds, onboardingComplete: true });
    await shelveVotes(readerId, tokenHash, catalogue);
    await db().dateMember.updateMany({ where: { tokenHash }, data: { readerId, tokenHash: null } });
  });
  return openSession(account);
}
