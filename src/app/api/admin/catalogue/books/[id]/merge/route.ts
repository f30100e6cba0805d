import { adminBookSchema, mergeSchema } from '@/contracts/catalogue';
import { adminBook } from '@/server/catalogue/edit';
import { mergeBooks } from '@/server/catalogue/merge';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: 'Merge a duplicate into another book', access: 'admin', body: mergeSchema, reply: adminBookSchema },
  async ({ param, body }) => {
    await mergeBooks({ duplicateId: param('id'), keptId: body.into });
    return adminBook(body.into);
  },
);
