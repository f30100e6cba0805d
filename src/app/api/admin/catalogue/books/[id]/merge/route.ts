import { adminBookSchema, mergeSchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { adminBook } from '@/server/core/sources/edit';
import { mergeBooks } from '@/server/core/sources/merge';

export const POST = route(
  { summary: 'Merge a duplicate into another book', access: 'admin', body: mergeSchema, reply: adminBookSchema },
  async ({ param, body }) => {
    await mergeBooks({ duplicateId: param('id'), keptId: body.into });
    return adminBook(body.into);
  },
);
