import { dateLinkSchema, dateListSchema, newDateSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { startDate } from '@/server/features/dates/hosting';
import { listDates } from '@/server/features/dates/reading';
import { linkTo } from '@/server/platform/http/addresses';

export const GET = route(
  { summary: 'List the book dates that you are in', access: 'reader', reply: dateListSchema },
  async ({ reader }) => ({ dates: await listDates(reader.id) }),
);

export const POST = route(
  { summary: 'Start a book date', access: 'reader', body: newDateSchema, reply: dateLinkSchema },
  async ({ reader, body, request }) => {
    const { code } = await startDate(reader, body);
    return { code, url: linkTo(`/dates/${code}`, request) };
  },
);
