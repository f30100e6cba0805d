import { catalogueOverviewSchema, lookupsSchema } from '@/contracts/catalogue';
import { changeLookups } from '@/server/catalogue/lookups';
import { catalogueOverview } from '@/server/catalogue/overview';
import { route } from '@/server/http/route';
import { startEnrichment } from '@/server/openlibrary/enrichment';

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
