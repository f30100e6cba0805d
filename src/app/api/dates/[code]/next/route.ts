import { dateLinkSchema } from '@/contracts/dates';
import { route } from '@/server/api/route';
import { startNextDate } from '@/server/features/dates/hosting';
import { linkTo } from '@/server/platform/http/addresses';

export const POST = route(
  { summary: "Start a club's next book date, as its host", access: 'host', reply: dateLinkSchema },
  async ({ seat, request }) => {
    const { code } = await startNextDate(seat);
    return { code, url: linkTo(`/dates/${code}`, request) };
  },
);
