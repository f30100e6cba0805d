import { nextBookSchema } from '@/contracts/shelves';
import { route } from '@/server/api/route';
import { nextBookAfter } from '@/server/features/reading/next-book';

export const GET = route(
  { summary: 'What to read after a shelved book', access: 'reader', reply: nextBookSchema },
  ({ reader, param }) => nextBookAfter(reader.id, param('id')),
);
