import { listQuerySchema, listReportSchema } from '@/contracts/catalogue';
import { REQUEST_PATIENCE } from '@/server/catalogue/loading/lease';
import { addOwnList, MAX_LIST_BYTES } from '@/server/catalogue/own-list';
import { readBytes } from '@/server/http/input';
import { route } from '@/server/http/route';

export const POST = route(
  {
    summary: 'Add your own list of books, or preview it',
    access: 'admin',
    upload: true,
    query: listQuerySchema,
    reply: listReportSchema,
  },
  async ({ request, query }) => addOwnList(await readBytes(request, MAX_LIST_BYTES), { ...query, ...REQUEST_PATIENCE }),
);
