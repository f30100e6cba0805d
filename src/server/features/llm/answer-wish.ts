/** The background work for one wish. It writes suggestions and a sentence, and never a card. */
import { isConnectorError } from '@/connectors/connector-error';
import { isRefusal } from '@/contracts/errors';
import { countOf } from '@/contracts/wording';
import { dealableTest } from '@/engine';
import { lockReader } from '@/server/core/reader/lock';
import { loadTaste, type Taste } from '@/server/core/reader/taste';
import { getRecommender } from '@/server/core/recommender/current';
import { db, transaction } from '@/server/platform/db/client';
import { limitAttempts } from '@/server/platform/http/rate-limits';
import { askModel, connectedModel, type Model } from './ask-model';
import { verify } from './verify';

const WISHES_AN_HOUR = 20;
const GOES_ON = 'The deck goes on without it.';

interface Result {
  outcome: string;
  /** Left out after a failure, so that an earlier answer to the same wish is kept. */
  bookIds?: string[];
}

export async function answerWish(readerId: string, signal: AbortSignal): Promise<void> {
  const open = { readerId, optedOut: false, outcome: null };
  const wish = (await db().wishState.findFirst({ where: open }))?.wish;
  if (!wish) return;
  const [model, taste] = [await connectedModel(), await loadTaste(readerId)];
  if (taste.preferences.customPrompt !== wish) return;
  const { outcome, bookIds }: Result = model
    ? await suggest(readerId, model, taste, signal).catch(explain)
    : { outcome: 'The language model was turned off before it could be asked.' };

  await transaction(async () => {
    // The reader may have left, opted out or wished for something else while the model was thinking.
    if ((await db().reader.count({ where: { id: readerId } })) > 0) await lockReader(readerId);
    const { count } = await db().wishState.updateMany({ where: { ...open, wish }, data: { outcome } });
    if (count === 0 || !bookIds) return;
    await db().suggestion.deleteMany({ where: { readerId } });
    await db().$executeRaw`
      INSERT INTO suggestions (reader_id, book_id, wish, rank)
      SELECT ${readerId}, id, ${wish}, rank - 1 FROM unnest(${bookIds}::text[]) WITH ORDINALITY AS given(id, rank)
      JOIN books USING (id)`;
  });
}

async function suggest(readerId: string, model: Model, taste: Taste, signal: AbortSignal): Promise<Result> {
  await limitAttempts({ key: `wishes:${readerId}`, max: WISHES_AN_HOUR, minutes: 60 });
  const candidates = await askModel(model, taste, signal);
  if (candidates === 'refused') return { outcome: `The model declined this wish. ${GOES_ON}` };

  const { bookIds, isPartial } = await verify(candidates, taste.preferences, signal);
  const fitting = bookIds.filter(dealableTest(await getRecommender(), { ...taste, now: Date.now() })).length;
  return {
    bookIds,
    outcome: describe(bookIds.length, fitting) + (isPartial ? ' Open Library could not check the rest.' : ''),
  };
}

function describe(verified: number, fitting: number): string {
  if (fitting > 0) return `The model found ${countOf(fitting, 'book')} to deal as you swipe.`;
  if (verified > 0) return 'The model’s books are all ones that you know, or that your rules leave out.';
  return 'None of the model’s books could be found, so none will be dealt.';
}

/** The cause in full is on the connection, for the admin. */
function explain(error: unknown): Result {
  if (isRefusal(error) && error.status === 429) {
    return { outcome: `The model takes ${WISHES_AN_HOUR} wishes an hour from each reader. Ask again later.` };
  }
  if (!isConnectorError(error) && !isRefusal(error)) throw error;
  const kind = isConnectorError(error) && error.kind;
  if (kind === 'timeout') return { outcome: `The model took too long. ${GOES_ON}` };
  if (kind === 'bad_reply') return { outcome: `The model gave no list of books. ${GOES_ON}` };
  return { outcome: `The model could not be asked; the admin can see why. ${GOES_ON}` };
}
