import { leaningChangeSchema } from '@/contracts/taste';
import { route } from '@/server/api/route';
import { changeLeaning } from '@/server/features/taste/taste';

export const PATCH = route(
  { summary: 'Ask for more or less of one kind of book', access: 'reader', body: leaningChangeSchema },
  ({ reader, body }) => changeLeaning(reader.id, body),
);
