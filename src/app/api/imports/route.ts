import { MAX_FILE_BYTES } from '@/contracts/file-limit';
import {
  importQuerySchema,
  importSchema,
  pastImportsSchema,
  type Import,
  type ImportProgress,
} from '@/contracts/imports';
import { route } from '@/server/api/route';
import { importHistory } from '@/server/features/imports/import-history';
import { pastImports } from '@/server/features/imports/journal';
import { progressStream } from '@/server/features/imports/progress-stream';
import { readBytes } from '@/server/platform/http/input';

export const GET = route(
  { summary: 'The imports that can be undone', access: 'reader', reply: pastImportsSchema },
  ({ reader }) => pastImports(reader.id),
);

export const POST = route(
  {
    summary: 'Import a reading history. With `Accept: application/x-ndjson`, lines of progress come first.',
    access: 'reader',
    upload: true,
    query: importQuerySchema,
    reply: importSchema,
  },
  async ({ reader, request, query: { sample, ...options } }) => {
    const bytes = await readBytes(request, MAX_FILE_BYTES);
    const contentType = request.headers.get('content-type');
    async function run(onProgress?: (progress: ImportProgress) => void): Promise<Import> {
      const done = await importHistory(reader.id, bytes, { ...options, contentType, onProgress });
      return { ...done, entries: done.entries.slice(0, sample), skipped: done.skipped.slice(0, sample) };
    }
    return request.headers.get('accept') === 'application/x-ndjson' ? progressStream(run) : run();
  },
);
