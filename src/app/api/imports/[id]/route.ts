import { undoneImportSchema } from '@/contracts/imports';
import { route } from '@/server/api/route';
import { undoImport } from '@/server/features/imports/import-history';

export const DELETE = route(
  { summary: 'Undo the latest import', access: 'reader', reply: undoneImportSchema },
  ({ reader, param }) => undoImport(reader.id, param('id')),
);
