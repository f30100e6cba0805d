import { hashPassword } from 'better-auth/crypto';
import { guestPolicySchema, type GuestAccount } from '@/contracts/dates';
import { Refusal } from '@/contracts/errors';
import { DEFAULT_PREFERENCES } from '@/contracts/preferences';
import { withOwnBooks } from '@/server/core/catalogue/own-books';
import { getCatalogue, type Catalogue } from '@/server/core/catalogue/snapshot';
import { writePreferences } from '@/server/core/reader/preferences';
import { shelve } from '@/server/core/shelves/write';
import { changeClub } from '@/server/features/dates/change';
import type { Membership } from '@/server/features/dates/seats';
import { bookIn } from '@/server/features/deck/present';
import { storePasswordHash } from '@/server/platform/auth/passwords';
import { createReader } from '@/server/platform/auth/readers';
import { openSession } from '@/server/platform/auth/sessions';
import { db } from '@/server/platform/db/client';
import { limitAttempts } from '@/server/platform/http/rate-limits';
import { defineSetting } from '@/server/platform/settings/setting';
import { passToReader } from './claiming';

const TRIES = { max: 10, minutes: 15 };

export const guestPolicy = defineSetting('guest-policy', guestPolicySchema, { mayBecomeReaders: false });

/** What a guest said yes to starts their shelves. A no was about the group's next book, and stays there. */
async function shelveYeses(readerId: string, clubMemberId: string, catalogue: Catalogue): Promise<void> {
  const yeses = await db().dateVote.findMany({
    where: { member: { clubMemberId }, undoneAt: null, action: 'right', markedAsKnown: false },
    include: { card: { select: { bookId: true } } },
    orderBy: { sequence: 'asc' },
  });
  for (const { card, createdAt } of yeses) {
    const book = bookIn(await withOwnBooks(catalogue, [card.bookId]), card.bookId);
    await shelve(readerId, book, { kind: 'want' }, createdAt);
  }
}

/** Turns a guest into a reader who keeps their seats, votes and favourites, and answers with a session cookie. */
export async function becomeReader({ clubId, clubMemberId }: Membership, account: GuestAccount): Promise<Response> {
  if (!(await guestPolicy.get()).mayBecomeReaders) {
    throw new Refusal(403, 'invitation_needed', 'Guests cannot make accounts here. Ask the admin for an invitation.');
  }
  await limitAttempts({ key: `guest-account:${clubMemberId}`, ...TRIES });
  const hash = await hashPassword(account.password);
  const catalogue = await getCatalogue();
  await changeClub(clubId, async () => {
    const guest = await db().clubMember.findUnique({ where: { id: clubMemberId } });
    if (!guest?.tokenHash) throw new Refusal(409, 'already_a_reader', 'You already have an account.');
    const { favoriteBookIds } = guest;
    const { id: readerId } = await createReader({ name: account.name });
    await storePasswordHash(readerId, hash);
    await writePreferences(readerId, { ...DEFAULT_PREFERENCES, favoriteBookIds, onboardingComplete: true });
    await shelveYeses(readerId, clubMemberId, catalogue);
    await passToReader(guest, readerId, catalogue);
  });
  return openSession(account);
}
