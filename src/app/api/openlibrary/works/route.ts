import { bookSchema } from '@/contracts/book';
import { addWorkSchema, openLibraryQuerySchema, openLibraryResultsSchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { fixedAgeOf, requireSuitableAge } from '@/server/core/reader/age';
import { addFromOpenLibrary, searchOpenLibrary } from '@/server/core/sources/openlibrary/fall-through';
import { limitAttempts } from '@/server/platform/http/rate-limits';

export const GET = route(
  {
    summary: 'Search Open Library',
    access: 'signedIn',
    query: openLibraryQuerySchema,
    reply: openLibraryResultsSchema,
  },
  // Open Library does not say who a book is for.
  async ({ reader, query }) => ((await fixedAgeOf(reader?.id)) === null ? searchOpenLibrary(query.q) : { works: [] }),
);

export const POST = route(
  { summary: 'Add a work from Open Library', access: 'signedIn', body: addWorkSchema, reply: bookSchema },
  async ({ reader, isAdmin, body }) => {
    await requireSuitableAge(reader?.id, { minAge: null });
    if (reader && !isAdmin) await limitAttempts({ key: `add-work:${reader.id}`, max: 100, minutes: 60 });
    return addFromOpenLibrary(body);
  },
);
