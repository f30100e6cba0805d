import { libraryKeySchema, libraryLinksSchema } from '@/contracts/libraries';
import { route } from '@/server/api/route';
import { linkLibrary, listLinks, unlinkLibrary } from '@/server/features/libraries/reader-links';

export const PUT = route(
  {
    summary: 'Link your own key, so that finished books count as read',
    access: 'reader',
    body: libraryKeySchema,
    reply: libraryLinksSchema,
  },
  async ({ reader, param, body }) => {
    await linkLibrary(reader.id, param('id'), body.apiKey);
    return { libraries: await listLinks(reader.id) };
  },
);

export const DELETE = route(
  { summary: 'Forget your key to a library', access: 'reader', reply: libraryLinksSchema },
  async ({ reader, param }) => {
    await unlinkLibrary(reader.id, param('id'));
    return { libraries: await listLinks(reader.id) };
  },
);
