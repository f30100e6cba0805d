import { dateLinkSchema } from '@/contracts/dates';
import { startNextDate } from '@/server/dates/hosting';
import { requireHost } from '@/server/dates/seats';
import { linkTo } from '@/server/http/addresses';
import { route } from '@/server/http/route';

export const POST = route(
  { summary: "Start a club's next book date, as its host", access: 'member', reply: dateLinkSchema },
  async (call) => {
    const { code } = await startNextDate(await requireHost(call));
    return { code, url: linkTo(`/dates/${code}`, call.request) };
  },
);
