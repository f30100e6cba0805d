import { z } from 'zod';
import { route } from '@/server/api/route';
import { exportResponse } from '@/server/features/export/export';

export const GET = route(
  {
    summary: 'Download your shelves as Goodreads-style CSV, or all your data as JSON',
    access: 'reader',
    query: z.object({ format: z.enum(['csv', 'json']).default('json') }),
  },
  ({ reader, query }) => exportResponse(reader, query.format),
);
