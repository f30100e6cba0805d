import { oddRowsSchema } from '@/contracts/odd-rows';
import { route } from '@/server/api/route';
import { listOddRows } from '@/server/features/odd-rows/odd-rows';

export const GET = route(
  { summary: 'List stored values that are skipped, or were repaired', access: 'admin', reply: oddRowsSchema },
  listOddRows,
);
