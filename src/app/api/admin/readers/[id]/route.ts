import { managedReaderSchema, readerChangeSchema } from '@/contracts/readers';
import { route } from '@/server/api/route';
import { changeReader, removeReader } from '@/server/features/readers/manage';

export const PATCH = route(
  {
    summary: 'Make a reader an admin, approve their requests automatically, or fix their age',
    access: 'admin',
    body: readerChangeSchema,
    reply: managedReaderSchema,
  },
  ({ param, body }) => changeReader(param('id'), body),
);

export const DELETE = route({ summary: 'Delete a reader and all that is theirs', access: 'admin' }, ({ param }) =>
  removeReader(param('id')),
);
