import { adminBookListSchema, adminBookQuerySchema } from '@/contracts/catalogue';
import { findAdminBooks } from '@/server/catalogue/edit';
import { route } from '@/server/http/route';

export const GET = route(
  {
    summary: 'Search every book, hidden ones too',
    access: 'admin',
    query: adminBookQuerySchema,
    reply: adminBookListSchema,
  },
  async ({ query }) => ({ books: await findAdminBooks(query) }),
);
