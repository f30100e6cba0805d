import { adminBookSchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { revertBook } from '@/server/core/sources/edit';

export const POST = route(
  { summary: "Drop a book's edits, and go back to its sources", access: 'admin', reply: adminBookSchema },
  ({ param }) => revertBook(param('id')),
);
