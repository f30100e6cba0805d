/** OpenAI's chat completions, which Ollama, llama.cpp and many others also serve, each a little differently. */
import { z } from 'zod';
import { statusFailure } from '../connector-error';
import { parseJsonReply, type OutboundRequest } from '../http';
import { modelSettings, postQuestion, textBlocksSchema } from './model';
import type { Answer, ModelAccount, ModelConnector } from './model';
import { tryModel } from './try-model';

const SERVICE = 'The model server';

const replySchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({
        content: z.union([z.string().transform((text) => (text.trim() ? [text] : [])), textBlocksSchema]).nullish(),
        refusal: z.string().nullish(),
      }),
    }),
  ),
});

export const openAi: ModelConnector = {
  kind: 'openai',
  label: 'OpenAI-compatible',
  description: 'Ollama, llama.cpp, OpenAI, or any other server that speaks OpenAI’s chat API.',
  settings: modelSettings,
  fields: {
    url: { label: 'Server address', type: 'address', placeholder: 'http://localhost:11434/v1' },
    model: {
      label: 'Model',
      type: 'text',
      hint: 'As the server names it. The test lists them if this one is unknown.',
    },
    apiKey: { label: 'API key', type: 'text', secret: true, hint: 'A server of your own seldom needs one.' },
  },
  test: (account) => tryModel(openAi, account, outbound(account, '/models')),
  async ask(account, { instructions, message, schema, maxTokens }, options) {
    const messages = [
      { role: 'system', content: instructions },
      { role: 'user', content: message },
    ];
    const formats = [
      { type: 'json_schema', json_schema: { name: 'answer', strict: true, schema } },
      { type: 'json_object' },
    ];
    // Ollama knows only this name and silently ignores the newer one, which OpenAI's reasoning models insist on.
    let cap = 'max_tokens';
    for (;;) {
      const json = { model: account.model, messages, [cap]: maxTokens, response_format: formats[0] };
      const { reply, complaint } = await postQuestion({ ...outbound(account, '/chat/completions'), json, ...options });
      if (complaint === undefined) return toAnswer(parseJsonReply(SERVICE, reply, replySchema));
      if (cap === 'max_tokens' && complaint.includes('max_completion_tokens')) cap = 'max_completion_tokens';
      else if (!/response_format|json|schema/i.test(complaint) || !formats.shift()) throw statusFailure(SERVICE, reply);
    }
  },
};

function toAnswer({ choices: [choice] }: z.infer<typeof replySchema>): Answer {
  const texts = choice?.message.content ?? [];
  if (choice?.message.refusal || choice?.finish_reason === 'content_filter') return { ending: 'refused', texts };
  return { ending: choice?.finish_reason === 'length' ? 'truncated' : 'complete', texts };
}

/** An address with no path means the usual `/v1`. */
function outbound({ url, apiKey }: ModelAccount, path: string): OutboundRequest {
  const address = new URL(url);
  address.pathname = (address.pathname.replace(/(\/chat\/completions)?\/*$/, '') || '/v1') + path;
  return { service: SERVICE, url: address, headers: apiKey ? { authorization: `Bearer ${apiKey}` } : {} };
}
