import { adminBookSchema, bookEditSchema } from '@/contracts/catalogue';
import { editBook } from '@/server/catalogue/edit';
import { route } from '@/server/http/route';

export const PATCH = route(
  { summary: 'Edit or hide a book', access: 'admin', body: bookEditSchema, reply: adminBookSchema },
  ({ param, body }) => editBook(param('id'), body),
);
