import { requestSettingsSchema } from '@/contracts/requests';
import { route } from '@/server/api/route';
import { changeRequestSettings, getRequestSettings } from '@/server/core/requests/settings';

export const GET = route(
  { summary: 'Read the weekly quota and the where-to-get-it links', access: 'admin', reply: requestSettingsSchema },
  getRequestSettings,
);

export const PATCH = route(
  {
    summary: 'Change the weekly quota or the where-to-get-it links',
    access: 'admin',
    body: requestSettingsSchema.partial(),
    reply: requestSettingsSchema,
  },
  ({ body }) => changeRequestSettings(body),
);
