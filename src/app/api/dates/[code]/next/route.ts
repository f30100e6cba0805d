import { dateLinkSchema } from '@/contracts/dates';
import { startNextDate } from '@/server/dates/hosting';
import { linkTo } from '@/server/http/addresses';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: "Start a club's next book date, as its host", access: 'host', reply: dateLinkSchema },
  async ({ seat, request }) => {
    const { code } = await startNextDate(seat);
    return { code, url: linkTo(`/dates/${code}`, request) };
  },
);
