import { catalogueOverviewSchema, connectionsSchema } from '@/contracts/catalogue';
import { changeConnections } from '@/server/catalogue/connections';
import { catalogueOverview } from '@/server/catalogue/overview';
import { route } from '@/server/http/route';
import { startEnrichment } from '@/server/openlibrary/enrichment';

export const PATCH = route(
  {
    summary: 'Turn Open Library or web covers on or off',
    access: 'admin',
    body: connectionsSchema.partial().strict(),
    reply: catalogueOverviewSchema,
  },
  async ({ body }) => {
    await changeConnections(body);
    if (body.openLibrary) await startEnrichment();
    return catalogueOverview();
  },
);
