import { upNextSchema } from '@/contracts/up-next';
import { route } from '@/server/api/route';
import { removeFromUpNext } from '@/server/core/shelves/up-next';

export const DELETE = route(
  { summary: 'Take an entry out of Up next, and leave it on its shelf', access: 'reader', reply: upNextSchema },
  ({ reader, param }) => removeFromUpNext(reader.id, param('id')),
);
