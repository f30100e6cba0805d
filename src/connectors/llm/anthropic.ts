import { z } from 'zod';
import { baseAddress, secretText } from '../connector';
import { statusFailure } from '../connector-error';
import { parseJsonReply, type OutboundRequest } from '../http';
import { modelSettings, postQuestion, textBlocksSchema } from './model';
import type { Answer, ModelAccount, ModelConnector } from './model';
import { tryModel } from './try-model';

const SERVICE = 'Anthropic';

const replySchema = z.object({ content: textBlocksSchema, stop_reason: z.string().nullish() });

const ENDINGS = new Map<unknown, Answer['ending']>([
  ['refusal', 'refused'],
  ['max_tokens', 'truncated'],
  ['model_context_window_exceeded', 'truncated'],
]);

export const anthropic: ModelConnector = {
  kind: 'anthropic',
  label: SERVICE,
  description: 'Claude, through Anthropic’s API.',
  settings: modelSettings.extend({ url: baseAddress.default('https://api.anthropic.com'), apiKey: secretText }),
  fields: {
    url: { label: 'Server address', type: 'address' },
    model: { label: 'Model', type: 'text', hint: 'Its id. The test lists the newest if this one is unknown.' },
    apiKey: { label: 'API key', type: 'text', secret: true },
  },
  test: (account) => tryModel(anthropic, account, outbound(account, '/v1/models')),
  async ask(account, { instructions, message, schema, maxTokens }, options) {
    // No temperature, as newer models refuse any but their own.
    const json = {
      model: account.model,
      max_tokens: maxTokens,
      system: instructions,
      messages: [{ role: 'user', content: message }],
    };
    const post = (more?: object): ReturnType<typeof postQuestion> =>
      postQuestion({ ...outbound(account, '/v1/messages'), json: { ...json, ...more }, ...options });

    const shaped = await post({ output_config: { format: { type: 'json_schema', schema } } });
    const { reply, complaint } = /output.(config|format)|structured/i.test(shaped.complaint ?? '')
      ? await post()
      : shaped;
    if (complaint !== undefined) throw statusFailure(SERVICE, reply);
    const { content, stop_reason } = parseJsonReply(SERVICE, reply, replySchema);
    return { ending: ENDINGS.get(stop_reason) ?? 'complete', texts: content };
  },
};

function outbound({ url, apiKey = '' }: ModelAccount, path: string): OutboundRequest {
  const headers = { 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' };
  return { service: SERVICE, url: url.replace(/(\/v1)?\/*$/, '') + path, headers };
}
