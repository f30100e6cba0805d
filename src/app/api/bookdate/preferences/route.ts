import { preferencesPatchSchema, preferencesSchema, preferencesUpdateSchema } from '@/contracts/preferences';
import { route } from '@/server/api/route';
import { getPreferences, patchPreferences, updatePreferences } from '@/server/features/deck/preferences';

export const GET = route(
  { summary: 'House rules and other preferences', access: 'reader', reply: preferencesSchema },
  ({ reader }) => getPreferences(reader.id),
);

export const PUT = route(
  {
    summary: 'Change any of the preferences; `rules` replaces all the rules',
    access: 'reader',
    body: preferencesUpdateSchema,
    reply: preferencesSchema,
  },
  ({ reader, body }) => updatePreferences(reader, body),
);

export const PATCH = route(
  {
    summary: 'Change any of the preferences; `rules` changes only the rules that it names',
    access: 'reader',
    body: preferencesPatchSchema,
    reply: preferencesSchema,
  },
  ({ reader, body }) => patchPreferences(reader, body),
);
