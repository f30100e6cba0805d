import { z } from 'zod';
import { suggestionStatusSchema as reply } from '@/contracts/suggestions';
import { route } from '@/server/api/route';
import { askAgain, setOptedOut, suggestionStatus } from '@/server/features/llm/wishes';

export const GET = route(
  { summary: 'See what a language model is sent, and what came of your wish', access: 'reader', reply },
  ({ reader }) => suggestionStatus(reader.id),
);

export const PUT = route(
  {
    summary: 'Opt out of the language model, or back in',
    access: 'reader',
    body: z.object({ optedOut: z.boolean() }),
    reply,
  },
  async ({ reader, body }) => {
    await setOptedOut(reader.id, body.optedOut);
    return suggestionStatus(reader.id);
  },
);

export const POST = route(
  { summary: 'Ask the language model about your wish again', access: 'reader', reply },
  async ({ reader }) => {
    await askAgain(reader.id);
    return suggestionStatus(reader.id);
  },
);
