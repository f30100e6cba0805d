/** Where a source's files come from: a folder, or a web address. */
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { isConnectorError } from '@/connectors/connector-error';
import { download, type Download } from '@/connectors/download';
import { Refusal } from '@/contracts/errors';

export interface DownloadOptions {
  /** A folder or a web address, in place of the usual one. */
  from?: string;
  signal?: AbortSignal;
  /** An earlier try got somewhere, so the site is there, and worth waiting for from the first byte. */
  isRetry?: boolean;
  /** `fraction` is of the whole task. */
  onProgress?(step: string, fraction: number): void;
}

export interface FileRequest extends Pick<Download, 'service' | 'maxBytes' | 'signal' | 'isUnderWay' | 'onWait'> {
  onProgress(fraction: number): void;
}

export function isWebAddress(from: string): boolean {
  return /^https?:\/\//i.test(from);
}

export async function requireFolder(folder: string): Promise<void> {
  const found = await stat(folder).catch(() => undefined);
  if (!found?.isDirectory()) throw new Refusal(422, 'no_such_folder', `${folder} is not a folder or a web address.`);
}

export async function* bytesAt(location: string, { onProgress, ...file }: FileRequest): AsyncGenerator<Uint8Array> {
  try {
    if (isWebAddress(location)) {
      return yield* download({
        ...file,
        url: location,
        onProgress: (bytes, total) => onProgress(total ? bytes / total : 0),
      });
    }
    const { size } = await stat(location);
    const stream = createReadStream(location, { signal: file.signal });
    for await (const chunk of stream) {
      onProgress(stream.bytesRead / size);
      yield chunk;
    }
  } catch (error) {
    throw explain(error, location);
  }
}

function explain(error: unknown, location: string): unknown {
  if (isConnectorError(error)) {
    if (error.kind === 'not_found') {
      return new Refusal(
        404,
        'missing_file',
        `${new URL(location).pathname} was not found at ${new URL(location).host}.`,
      );
    }
    const remedy = error.retryable
      ? ' Check that this machine is online, or load the files from a folder with --from.'
      : '';
    return new Refusal(502, 'download_failed', error.message + remedy);
  }
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENOTDIR') return new Refusal(404, 'missing_file', `${location} is missing.`);
  return code === 'EACCES' || code === 'EISDIR'
    ? new Refusal(422, 'unreadable_file', `${location} cannot be read.`)
    : error;
}
