import { catalogueOverviewSchema, startLoadSchema } from '@/contracts/catalogue';
import { startDownload } from '@/server/catalogue/downloads/task';
import { catalogueOverview } from '@/server/catalogue/overview';
import { route } from '@/server/http/route';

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
