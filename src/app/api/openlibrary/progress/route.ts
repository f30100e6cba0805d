import { lookupProgressSchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { lookupProgress } from '@/server/core/sources/openlibrary/progress';

export const GET = route(
  { summary: 'How far Open Library has got with your shelves', access: 'reader', reply: lookupProgressSchema },
  ({ reader }) => lookupProgress(reader),
);
