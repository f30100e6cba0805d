import { contendersSchema } from '@/contracts/up-next';
import { route } from '@/server/api/route';
import { listContenders } from '@/server/features/choosing/contenders';

export const GET = route(
  { summary: 'The wanted books to choose among, likeliest first', access: 'reader', reply: contendersSchema },
  ({ reader }) => listContenders(reader.id),
);
