import { catalogueOverviewSchema } from '@/contracts/catalogue';
import { route } from '@/server/api/route';
import { catalogueOverview } from '@/server/core/sources/overview';

export const GET = route(
  { summary: "The catalogue's sources, downloads and connections", access: 'admin', reply: catalogueOverviewSchema },
  catalogueOverview,
);
