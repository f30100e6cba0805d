import { z } from 'zod';

export const suggestionStatusSchema = z
  .object({
    model: z.string().nullable().describe('Where wishes go. Null when no language model is connected.'),
    sent: z.string().describe('What is sent with a wish, to show to the reader.'),
    optedOut: z.boolean(),
    state: z.enum(['no_wish', 'not_asked', 'asking', 'answered']),
    outcome: z.string().nullable().describe('What came of the present wish, once answered.'),
  })
  .meta({ id: 'SuggestionStatus' });
export type SuggestionStatus = z.infer<typeof suggestionStatusSchema>;
