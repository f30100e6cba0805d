import { z } from 'zod';
import { ConnectorError, isConnectorError } from '../connector-error';
import { requestJson, type OutboundRequest } from '../http';
import type { ModelAccount, ModelConnector, Question } from './model';

/** Long enough to load a model, and shorter than most proxies wait. */
const TIMEOUT_MS = 50_000;
const MODELS_NAMED = 8;

const TRIAL: Question = {
  instructions: 'Answer in JSON, like {"title": "…"}.',
  message: 'Name one novel.',
  schema: {
    type: 'object',
    properties: { title: { type: 'string' } },
    required: ['title'],
    additionalProperties: false,
  },
  maxTokens: 1000,
};

const modelListSchema = z.object({ data: z.array(z.object({ id: z.string().max(200) })) });

/** Asks a real question, since a key that lists models may still have no credit, or no right to this one. */
export async function tryModel(
  connector: Pick<ModelConnector, 'ask'>,
  account: ModelAccount,
  modelList: OutboundRequest,
): Promise<string> {
  const { texts } = await connector.ask(account, TRIAL, { timeoutMs: TIMEOUT_MS }).catch(async (error: unknown) => {
    if (!isConnectorError(error) || error.kind !== 'refused') throw error;
    const { data } = await requestJson(modelList, modelListSchema).catch(() => Promise.reject(error));
    const names = data.map(({ id }) => id);
    if (names.length === 0 || names.includes(account.model)) throw error;
    throw new ConnectorError('refused', `${error.message} It offers ${names.slice(0, MODELS_NAMED).join(', ')}.`);
  });
  return texts.length > 0
    ? `Connected, and ${account.model} answered.`
    : `Connected, but ${account.model} answered a trial question with no text.`;
}
