import { catalogueOverviewSchema, lookupsSchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { changeLookups } from '@/server/core/catalogue/lookups';
import { startEnrichment } from '@/server/core/sources/openlibrary/enrichment';
import { catalogueOverview } from '@/server/core/sources/overview';

export const PATCH = route(
  {
    summary: 'Turn Open Library or web covers on or off',
    access: 'admin',
    body: lookupsSchema.partial().strict(),
    reply: catalogueOverviewSchema,
  },
  async ({ body }) => {
    await changeLookups(body);
    if (body.openLibrary) await startEnrichment();
    return catalogueOverview();
  },
);
