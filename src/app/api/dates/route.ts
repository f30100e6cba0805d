import { dateLinkSchema, dateListSchema, newDateSchema } from '@/contracts/dates';
import { startDate } from '@/server/dates/hosting';
import { listDates } from '@/server/dates/reading';
import { linkTo } from '@/server/http/addresses';
import { route } from '@/server/http/route';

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
