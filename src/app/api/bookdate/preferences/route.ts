import { preferencesSchema, preferencesUpdateSchema } from '@/contracts/preferences';
import { getPreferences, updatePreferences } from '@/server/deck/preferences';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: 'House rules and other preferences', access: 'reader', reply: preferencesSchema },
  ({ reader }) => getPreferences(reader.id),
);

export const PUT = route(
  {
    summary: 'Change any of the preferences',
    access: 'reader',
    body: preferencesUpdateSchema,
    reply: preferencesSchema,
  },
  ({ reader, body }) => updatePreferences(reader, body),
);
