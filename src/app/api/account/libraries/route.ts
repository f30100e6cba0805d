import { libraryLinksSchema } from '@/contracts/libraries';
import { route } from '@/server/api/route';
import { listLinks } from '@/server/features/libraries/reader-links';

export const GET = route(
  { summary: 'List the libraries that take a key of your own', access: 'reader', reply: libraryLinksSchema },
  async ({ reader }) => ({ libraries: await listLinks(reader.id) }),
);
