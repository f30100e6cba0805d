import { ConnectorError, isConnectorError } from '@/connectors/connector-error';
import type { Answer, Question } from '@/connectors/llm/model';
import { waitToRetry, type RetryPolicy } from '@/connectors/retry';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import type { Taste } from '@/server/core/reader/taste';
import { callConnection, enabledConnections, type SavedConnection } from '@/server/platform/connections/calls';
import { candidatesIn, type Candidate } from './candidates';
import { questionFor } from './question';

const RETRY: RetryPolicy = { attempts: 3, firstDelayMs: 1000, maxDelayMs: 30_000 };
const USUAL = { books: 12, maxTokens: 2000 };
/** Thinking counts against the cap, and can use all of it. */
const AFTER_TRUNCATION = { books: 6, maxTokens: 8000 };

export type Model = SavedConnection<'llm'>;

/** The oldest that is on. There is no falling back to another, as readers are told where their wish goes. */
export async function connectedModel(): Promise<Model | undefined> {
  return (await enabledConnections('llm'))[0];
}

/** Resolves to `refused` when the model will not answer this wish, which is no fault of the connection. */
export async function askModel(model: Model, taste: Taste, signal: AbortSignal): Promise<Candidate[] | 'refused'> {
  const catalogue = await getCatalogue();
  return callConnection<'llm', Candidate[] | 'refused'>(
    model,
    async (account) => {
      async function ask(question: Question, attempt = 1): Promise<Answer> {
        try {
          return await model.connector.ask(account, question, { signal });
        } catch (error) {
          // It has had minutes already, and other readers' wishes are waiting.
          if (isConnectorError(error) && error.kind === 'timeout') throw error;
          await waitToRetry(error, attempt, RETRY, signal);
          return ask(question, attempt + 1);
        }
      }

      let answer = await ask(questionFor(taste, catalogue, USUAL));
      if (answer.ending === 'truncated') answer = await ask(questionFor(taste, catalogue, AFTER_TRUNCATION));
      if (answer.ending === 'refused') return 'refused';
      if (answer.ending === 'truncated')
        throw new ConnectorError('bad_reply', 'The model’s answer was cut short twice.');
      const candidates = candidatesIn(answer.texts);
      if (candidates.length > 0) return candidates;
      throw new ConnectorError('bad_reply', 'The model’s answer held no list of books.');
    },
    signal,
  );
}
