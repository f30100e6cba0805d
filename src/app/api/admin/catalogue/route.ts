import { catalogueOverviewSchema } from '@/contracts/catalogue';
import { catalogueOverview } from '@/server/catalogue/overview';
import { route } from '@/server/http/route';

export const GET = route(
  { summary: "The catalogue's sources, downloads and connections", access: 'admin', reply: catalogueOverviewSchema },
  catalogueOverview,
);
