import { z } from 'zod';
import { requestNewsSchema } from '@/contracts/requests';
import { route } from '@/server/api/route';
import { markNewsSeen, requestNews } from '@/server/core/requests/news';

export const GET = route(
  { summary: "What has changed in one's requests", access: 'reader', reply: requestNewsSchema },
  ({ reader }) => requestNews(reader),
);

const seenSchema = z.object({ upTo: z.iso.datetime().refine((time) => time >= '1970', 'must be a real time') });

export const POST = route(
  { summary: 'Mark the news as seen', access: 'reader', body: seenSchema },
  ({ reader, body }) => markNewsSeen(reader.id, body.upTo),
);
