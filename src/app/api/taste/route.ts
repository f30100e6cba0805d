import { tasteSummarySchema } from '@/contracts/taste';
import { route } from '@/server/api/route';
import { loadTasteSummary } from '@/server/features/taste/taste';

export const GET = route(
  { summary: 'What BookDate has learned of your taste', access: 'reader', reply: tasteSummarySchema },
  ({ reader }) => loadTasteSummary(reader.id),
);
