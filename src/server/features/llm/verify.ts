import { isConnectorError } from '@/connectors/connector-error';
import { isRefusal } from '@/contracts/errors';
import type { StoredPreferences } from '@/contracts/preferences';
import { getLookups } from '@/server/core/catalogue/lookups';
import { catalogueMatcher } from '@/server/core/catalogue/matching/catalogue-index';
import { addVerifiedBook } from '@/server/core/sources/openlibrary/find-work';
import { log } from '@/server/platform/config/log';
import type { Candidate } from './candidates';

export interface Verified {
  /** In the model's order. */
  bookIds: string[];
  /** Open Library failed before every candidate was looked up. */
  isPartial: boolean;
}

/** Keeps the candidates that surely exist. Nothing that the model wrote is stored: only which books it meant. */
export async function verify(
  candidates: Candidate[],
  { rules, dealFrom }: StoredPreferences,
  signal: AbortSignal,
): Promise<Verified> {
  const matcher = await catalogueMatcher();
  const couldDealNewBook = !rules.in_library && dealFrom === 'catalogue';
  const mayLookUp = couldDealNewBook && (await getLookups()).openLibrary;
  const bookIds = new Set<string>();
  let isPartial = false;
  for (const { title, author } of candidates) {
    let id: string | null | undefined = matcher.match({ title, authors: [author] })?.id;
    try {
      if (!id && mayLookUp && !isPartial) id = await addVerifiedBook({ title, author }, signal);
    } catch (err) {
      if (!isConnectorError(err) && !isRefusal(err)) throw err;
      log().warn({ err }, 'A suggested book was not looked up');
      isPartial = true;
    }
    if (id) bookIds.add(id);
  }
  return { bookIds: [...bookIds], isPartial };
}
