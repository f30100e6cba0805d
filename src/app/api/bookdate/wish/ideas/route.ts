import { wishIdeasSchema } from '@/contracts/wish';
import { route } from '@/server/api/route';
import { ideasFor } from '@/server/features/wishes/wishes';

export const GET = route(
  { summary: 'A few wishes that suit your taste', access: 'reader', reply: wishIdeasSchema },
  ({ reader }) => ideasFor(reader.id),
);
