import { Refusal, type ErrorBody } from '@/contracts/errors';
import { fileTooLarge, MAX_FILE_BYTES } from '@/contracts/file-limit';
import { MAX_CHOICES_LENGTH } from '@/contracts/import-choices';
import type { Import, ImportOptions, ImportProgress } from '@/contracts/imports';

/** Entries and skipped rows to fetch, of what may be 100,000. */
const SAMPLE = 1000;

type Line = { progress?: ImportProgress; result?: Import } & Partial<ErrorBody>;

/** Sends a file to be imported or previewed, and reports progress as the server streams it. */
export async function sendImport(
  file: Blob,
  options: ImportOptions & { dryRun: boolean },
  onProgress: (progress: ImportProgress) => void,
): Promise<Import> {
  if (file.size > MAX_FILE_BYTES) throw fileTooLarge();
  const { columns, ...others } = options;
  const query = new URLSearchParams(
    Object.entries({ ...others, columns: columns?.join(), askColumns: options.dryRun, sample: SAMPLE })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name, typeof value === 'object' ? JSON.stringify(value) : String(value)]),
  );
  if (query.toString().length > MAX_CHOICES_LENGTH)
    throw new Refusal(
      413,
      'file_too_large',
      'That is as many corrections as one import takes. Change the rest in the list itself.',
    );
  const lost = (cause?: unknown) =>
    Object.assign(
      new Refusal(
        0,
        'unreachable',
        'BookDate could not be reached, or stopped answering. Try again: importing twice never adds a book twice.',
      ),
      { cause },
    );

  let last: Line | undefined;
  try {
    const response = await fetch(`/api/imports?${query}`, {
      method: 'POST',
      body: file,
      headers: { accept: 'application/x-ndjson' },
    });
    if (response.status === 413)
      last = { error: 'The file is larger than this server accepts. Split it into smaller files.' };
    else {
      for await (const line of linesOf(response)) {
        last = JSON.parse(line) as Line;
        if (last.progress) onProgress(last.progress);
      }
    }
  } catch (error) {
    throw lost(error);
  }
  if (last?.result) return last.result;
  throw last?.error ? new Refusal(400, last.code ?? 'bad_reply', last.error) : lost();
}

async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}
