import { adminBookSchema } from '@/contracts/catalogue';
import { revertBook } from '@/server/catalogue/edit';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: "Drop a book's edits, and go back to its sources", access: 'admin', reply: adminBookSchema },
  ({ param }) => revertBook(param('id')),
);
