import { adminBookListSchema, adminBookQuerySchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { findAdminBooks } from '@/server/core/sources/edit';

export const GET = route(
  {
    summary: 'Search every book, hidden ones too',
    access: 'admin',
    query: adminBookQuerySchema,
    reply: adminBookListSchema,
  },
  async ({ query }) => ({ books: await findAdminBooks(query) }),
);
