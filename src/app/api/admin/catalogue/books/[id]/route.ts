import { adminBookSchema, bookEditSchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { editBook } from '@/server/core/sources/edit';

export const PATCH = route(
  { summary: 'Edit or hide a book', access: 'admin', body: bookEditSchema, reply: adminBookSchema },
  ({ param, body }) => editBook(param('id'), body),
);
