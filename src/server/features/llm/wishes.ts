/** A reader's side of the language model: asking, opting out and seeing what came of it. */
import { z } from 'zod';
import { Refusal } from '@/contracts/errors';
import type { SuggestionStatus } from '@/contracts/suggestions';
import { lockReader } from '@/server/core/reader/lock';
import { readPreferences } from '@/server/core/reader/preferences';
import { db, transaction } from '@/server/platform/db/client';
import { enqueue } from '@/server/platform/jobs/enqueue';
import { defineJob } from '@/server/platform/jobs/job';
import { answerWish } from './answer-wish';
import { connectedModel } from './ask-model';
import { WHAT_IS_SENT } from './question';

/** After this an unanswered wish is taken to be lost, and may be asked again. */
const LONGEST_WAIT_SECONDS = 1800;

export const wishJob = defineJob({
  name: 'wish',
  schema: z.object({ readerId: z.string() }),
  queue: { policy: 'short', retryLimit: 1, expireInSeconds: LONGEST_WAIT_SECONDS },
  run: ({ readerId }, { signal }) => answerWish(readerId, signal),
});

/** Queues the question, if there is a wish, a model and the reader's consent. Call it with the reader locked. */
export async function queueWish(readerId: string, wish: string): Promise<boolean> {
  await db().suggestion.deleteMany({ where: { readerId, wish: { not: wish } } });
  const state = await db().wishState.findUnique({ where: { readerId } });
  const asks = wish.trim() !== '' && !state?.optedOut && (await connectedModel()) !== undefined;
  const next = { wish: asks ? wish : null, outcome: null, askedAt: new Date() };
  if (asks || state) await db().wishState.upsert({ where: { readerId }, create: { readerId, ...next }, update: next });
  if (asks) await enqueue(wishJob, { readerId }, { singletonKey: readerId });
  return asks;
}

export function askAgain(readerId: string): Promise<void> {
  return transaction(async () => {
    await lockReader(readerId);
    if (await queueWish(readerId, (await readPreferences(readerId)).customPrompt)) return;
    throw new Refusal(
      409,
      'nothing_to_ask',
      'That needs a saved wish, and a language model that is turned on for you.',
    );
  });
}

export function setOptedOut(readerId: string, optedOut: boolean): Promise<void> {
  return transaction(async () => {
    await lockReader(readerId);
    const next = { optedOut, ...(optedOut && { wish: null, outcome: null }) };
    await db().wishState.upsert({ where: { readerId }, create: { readerId, ...next }, update: next });
    if (optedOut) await db().suggestion.deleteMany({ where: { readerId } });
  });
}

export async function suggestionStatus(readerId: string): Promise<SuggestionStatus> {
  const model = await connectedModel();
  const { customPrompt } = await readPreferences(readerId);
  const stored = await db().wishState.findUnique({ where: { readerId } });
  const asked = stored?.wish === customPrompt ? stored : undefined;
  const isAsking = asked && Date.now() - asked.askedAt.getTime() < LONGEST_WAIT_SECONDS * 1000;
  const unanswered = isAsking ? 'asking' : customPrompt.trim() ? 'not_asked' : 'no_wish';
  const { model: name, url } = Object(model?.settings);
  return {
    model: model ? `${name} at ${URL.canParse(url) ? new URL(url).hostname : model.name}` : null,
    sent: WHAT_IS_SENT,
    optedOut: stored?.optedOut ?? false,
    state: asked?.outcome ? 'answered' : unanswered,
    outcome: asked?.outcome ?? null,
  };
}
