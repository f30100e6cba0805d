import { listQuerySchema, listReportSchema, ownListsSchema } from '@/contracts/catalogue';
import { MAX_FILE_BYTES } from '@/contracts/file-limit';
import { route } from '@/server/api/route';
import { REQUEST_PATIENCE } from '@/server/core/sources/loading/lease';
import { addOwnList, listOwnLists } from '@/server/core/sources/own-list';
import { readBytes } from '@/server/platform/http/input';

export const GET = route({ summary: 'Your own lists of books', access: 'admin', reply: ownListsSchema }, listOwnLists);

export const POST = route(
  {
    summary: 'Add your own list of books, or preview it',
    access: 'admin',
    upload: true,
    query: listQuerySchema,
    reply: listReportSchema,
  },
  async ({ request, query }) => addOwnList(await readBytes(request, MAX_FILE_BYTES), { ...query, ...REQUEST_PATIENCE }),
);
