import { preferencesSchema, preferencesUpdateSchema } from '@/contracts/preferences';
import { route } from '@/server/api/route';
import { getPreferences, updatePreferences } from '@/server/features/deck/preferences';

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
