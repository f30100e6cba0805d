import { catalogueOverviewSchema, startLoadSchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { startDownload } from '@/server/core/sources/downloads/task';
import { catalogueOverview } from '@/server/core/sources/overview';

export const POST = route(
  {
    summary: 'Download a source in the background',
    access: 'admin',
    body: startLoadSchema,
    reply: catalogueOverviewSchema,
  },
  async ({ body }) => {
    await startDownload(body.source);
    return catalogueOverview();
  },
);
