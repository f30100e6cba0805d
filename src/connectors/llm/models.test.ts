import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { chatReply, messageReply, MODEL, MODEL_KEY, modelError, startFakeModel } from '@test/fake-model';
import type { FakeAnswer, FakeServer } from '@test/fake-server';
import { anthropic } from './anthropic';
import type { Answer } from './model';
import { openAi } from './openai';

const QUESTION = { instructions: 'Be brief.', message: 'Pick.', schema: { type: 'object' }, maxTokens: 99 };
let server: FakeServer;
const account = (change = {}) => ({ url: server.url, model: MODEL, apiKey: MODEL_KEY, ...change });
const sent = () => server.requests.map(({ body }) => JSON.parse(body));

beforeEach(async () => void (server = await startFakeModel('An answer')));
afterEach(() => server.close());

describe.each([openAi, anthropic])('$label', (connector) => {
  it.each(['', '/v1'])('answers at an address that ends in "%s"', async (path) => {
    const answer = await connector.ask(account({ url: server.url + path }), QUESTION);
    expect(answer).toEqual({ ending: 'complete', texts: ['An answer'] });
  });

  it.each<[FakeAnswer, object]>([
    [modelError(429, 'Slow down'), { kind: 'rate_limited', retryable: true }],
    [
      modelError(429, 'Pay up', 'insufficient_quota'),
      { retryable: false, message: expect.stringMatching('no credit') },
    ],
    [modelError(400, 'Too long', 'exceed_context_size_error'), { message: expect.stringMatching('context') }],
    [modelError(400, 'No'), { kind: 'refused' }],
    [modelError(529, 'Overloaded'), { kind: 'server_error', retryable: true }],
    [{ body: '' }, { kind: 'bad_reply' }],
    [{ json: { something: 'else' } }, { kind: 'bad_reply' }],
  ])('reports %j', async (answer, error) => {
    server.answerNext(answer);
    await expect(connector.ask(account(), QUESTION)).rejects.toMatchObject(error);
    expect(server.requests).toHaveLength(1);
  });

  it('gives up on a slow model', async () => {
    server.answerNext('hang');
    await expect(connector.ask(account(), QUESTION, { timeoutMs: 20 })).rejects.toMatchObject({ kind: 'timeout' });
  });

  it('diagnoses a connection, and never repeats the key', async () => {
    expect(await connector.test(account())).toBe(`Connected, and ${MODEL} answered.`);
    await expect(connector.test(account({ model: 'typo' }))).rejects.toThrow(
      `has no model of that name (404). It offers ${MODEL}, large-model.`,
    );
    await expect(connector.test(account({ apiKey: 'wrong' }))).rejects.toThrow(
      /^[\w ]+ the key or password \(401\)\.$/,
    );
  });
});

describe('OpenAI-compatible', () => {
  it.each<[FakeAnswer, Answer]>([
    [chatReply(null, 'stop', { refusal: 'No.' }), { ending: 'refused', texts: [] }],
    [chatReply('', 'content_filter'), { ending: 'refused', texts: [] }],
    [chatReply('{"bo', 'length'), { ending: 'truncated', texts: ['{"bo'] }],
    [chatReply([{ type: 'thinking' }, { type: 'text', text: 'Later' }]), { ending: 'complete', texts: ['Later'] }],
    [{ json: { choices: [] } }, { ending: 'complete', texts: [] }],
  ])('reads %j', async (reply, answer) => {
    server.answerNext(reply);
    expect(await openAi.ask(account(), QUESTION)).toEqual(answer);
  });

  it('drops each part of the question that the server rejects, and then stops', async () => {
    const noFormat = modelError(400, 'This response_format is unavailable');
    server.answerNext(modelError(400, "Use 'max_completion_tokens' instead."), noFormat, noFormat, noFormat);
    await expect(openAi.ask(account(), QUESTION)).rejects.toMatchObject({ kind: 'refused' });
    expect(sent().map((body) => [body.max_tokens, body.max_completion_tokens, body.response_format?.type])).toEqual([
      [99, undefined, 'json_schema'],
      [undefined, 99, 'json_schema'],
      [undefined, 99, 'json_object'],
      [undefined, 99, undefined],
    ]);
  });
});

describe('Anthropic', () => {
  it.each([
    ['refusal', 'refused'],
    ['max_tokens', 'truncated'],
    ['model_context_window_exceeded', 'truncated'],
  ])('reads the stop reason %s as %s', async (reason, ending) => {
    server.answerNext(messageReply([], reason));
    expect(await anthropic.ask(account(), QUESTION)).toEqual({ ending, texts: [] });
  });

  it('asks again without a schema where the model takes none', async () => {
    server.answerNext(modelError(400, 'output_config.format: not supported by this model'));
    expect((await anthropic.ask(account(), QUESTION)).texts).toEqual(['An answer']);
    expect(sent().map((body) => body.output_config?.format.schema)).toEqual([QUESTION.schema, undefined]);
  });
});
