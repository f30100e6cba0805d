import { wishPreviewSchema, wishQuerySchema } from '@/contracts/wish';
import { route } from '@/server/api/route';
import { previewWish } from '@/server/features/wishes/wishes';

export const GET = route(
  {
    summary: 'How a wish would be read, without making it',
    access: 'reader',
    query: wishQuerySchema,
    reply: wishPreviewSchema,
  },
  ({ reader, query }) => previewWish(reader.id, query.q),
);
