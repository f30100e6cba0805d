/** Language model servers, in OpenAI's dialect and in Anthropic's, and the replies that a test may queue on one. */
import { startFakeServer, type FakeReply, type FakeServer } from './fake-server';

export const MODEL_KEY = 'the-admins-model-key';
export const MODEL = 'small-model';

export function chatReply(content: unknown, finish_reason = 'stop', more: object = {}): FakeReply {
  return { json: { choices: [{ finish_reason, message: { role: 'assistant', content, ...more } }] } };
}

export function messageReply(content: object[], stop_reason = 'end_turn'): FakeReply {
  return { json: { type: 'message', content, stop_reason } };
}

export function modelError(status: number, message: string, code?: string): FakeReply {
  return { status, json: { error: { message, type: 'invalid_request_error', code } } };
}

export function bookList(...books: { title: string; author: string }[]): string {
  return JSON.stringify({ books: books.map(({ title, author }) => ({ title, author })) });
}

/** Serves both dialects, and answers every question with `text`. */
export function startFakeModel(text = bookList()): Promise<FakeServer> {
  return startFakeServer(({ path, headers, body }) => {
    const isAnthropic = headers['anthropic-version'] === '2023-06-01';
    const key = isAnthropic ? headers['x-api-key'] : headers.authorization?.replace('Bearer ', '');
    if (key !== MODEL_KEY) return modelError(401, `Incorrect API key provided: ${key}`);
    if (path === '/v1/models') return { json: { data: [{ id: MODEL }, { id: 'large-model' }] } };
    if (path !== (isAnthropic ? '/v1/messages' : '/v1/chat/completions')) return undefined;
    const question = JSON.parse(body);
    if (question.model !== MODEL) return modelError(404, `model "${question.model}" not found`);
    if (!isAnthropic) return chatReply(text);
    const isValid = question.max_tokens > 0 && !('temperature' in question);
    return isValid ? messageReply([{ type: 'text', text }]) : modelError(400, 'Check max_tokens and temperature');
  });
}
