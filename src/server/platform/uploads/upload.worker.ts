import { isRefusal, type Refusal } from '@/contracts/errors';
import type { ImportOptions } from '@/contracts/imports';
import { readOwnList } from '@/formats/catalogue/own-list';
import { readHistory } from '@/formats/history/read-history';
import { fileInUpload } from './form';
import { pack } from './packing';

export interface Upload {
  kind: keyof typeof READERS;
  bytes: Uint8Array;
  contentType?: string | null;
  options?: ImportOptions;
}

export type Contents<Kind extends Upload['kind']> = Awaited<ReturnType<(typeof READERS)[Kind]>>;

export type Outcome = { packed: Uint8Array } | { refusal: Pick<Refusal, 'status' | 'code' | 'message'> };

const READERS = { history: readHistory, list: readOwnList };

export default async function read({ kind, bytes, contentType, options }: Upload): Promise<Outcome> {
  try {
    return { packed: pack(await READERS[kind](await fileInUpload(bytes, contentType), options)) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { refusal: { status: error.status, code: error.code, message: error.message } };
  }
}
