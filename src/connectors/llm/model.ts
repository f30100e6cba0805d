import { z } from 'zod';
import { baseAddress, secretText, type Connector } from '../connector';
import { ConnectorError, statusFailure } from '../connector-error';
import { request, type OutboundRequest, type Reply } from '../http';

/** A model on a small machine of one's own can take minutes. */
const ANSWER_TIMEOUT_MS = 240_000;
const MAX_ANSWER_BYTES = 1_000_000;

export const modelSettings = z.object({
  url: baseAddress,
  model: z.string().trim().max(200),
  apiKey: secretText.optional(),
});
export type ModelAccount = z.infer<typeof modelSettings>;

export interface Question {
  instructions: string;
  message: string;
  /** The answer's JSON Schema: an object, every property required, no others, and no bounds. */
  schema: object;
  maxTokens: number;
}

export interface Answer {
  ending: 'complete' | 'refused' | 'truncated';
  /** Each block that has text, in order. None of it is to be trusted. */
  texts: string[];
}

export interface ModelOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
}

export interface ModelConnector extends Connector<ModelAccount> {
  ask(account: ModelAccount, question: Question, options?: ModelOptions): Promise<Answer>;
}

/** Text in blocks, of which some are thoughts, tool calls or empty. */
export const textBlocksSchema = z
  .array(
    z
      .object({ type: z.literal('text'), text: z.string() })
      .nullable()
      .catch(null),
  )
  .transform((blocks) => blocks.flatMap((block) => (block?.text.trim() ? block.text : [])));

/** A 400 or 422 does not throw. Its text is the `complaint`, which may name a parameter that the model lacks. */
export async function postQuestion(outbound: OutboundRequest): Promise<{ reply: Reply; complaint?: string }> {
  const { service, timeoutMs = ANSWER_TIMEOUT_MS } = outbound;
  const reply = await request({
    ...outbound,
    timeoutMs,
    maxBytes: MAX_ANSWER_BYTES,
    acceptStatuses: [400, 404, 422, 429],
  });
  if (reply.status < 400) return { reply };

  const complaint = reply.body.toString();
  const refuse = (why: string): ConnectorError =>
    new ConnectorError('refused', `${service} ${why} (${reply.status}).`, { status: reply.status });
  if (/insufficient_quota|credit balance/.test(complaint)) throw refuse('says that the account has no credit left');
  if (reply.status === 404 && /model/i.test(complaint)) throw refuse('has no model of that name');
  if (/context_(size|length)|context (size|length|window)/.test(complaint)) throw refuse('has too small a context');
  if (reply.status === 404 || reply.status === 429) throw statusFailure(service, reply);
  return { reply, complaint };
}
