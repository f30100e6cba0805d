import { z } from 'zod';
import { route } from '@/server/api/route';
import { getCatalogue } from '@/server/core/catalogue/snapshot';

export const GET = route(
  {
    summary: 'Answers 200 once BookDate can deal',
    access: 'anyone',
    reply: z.object({ status: z.literal('ok'), books: z.number() }),
  },
  async () => ({ status: 'ok' as const, books: (await getCatalogue()).books.length }),
);
