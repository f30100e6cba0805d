import { cancelReplySchema } from '@/contracts/requests';
import { route } from '@/server/api/route';
import { cancelRequest } from '@/server/core/requests/own-requests';

export const DELETE = route(
  { summary: 'Cancel a request', access: 'reader', reply: cancelReplySchema },
  async ({ reader, param }) => ({ success: true as const, notice: await cancelRequest(reader.id, param('id')) }),
);
