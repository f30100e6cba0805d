import { isRefusal, messageOf, Refusal } from '@/contracts/errors';

export const GOODBOOKS_URL = 'https://raw.githubusercontent.com/zygmuntz/goodbooks-10k/master/';

export const GOODBOOKS_CREDIT =
  'goodbooks-10k, by Zygmunt Zając, from Goodreads readers, under CC BY-SA 4.0 (github.com/zygmuntz/goodbooks-10k).';

export const GOODBOOKS_FILES = [
  'books.csv',
  'tags.csv',
  'book_tags.csv',
  'ratings.csv',
  'books_xml/books_xml.zip',
] as const;
export type GoodbooksFile = (typeof GOODBOOKS_FILES)[number];

export type Bytes = AsyncIterable<Uint8Array>;

export function badFile(file: GoodbooksFile, why: string): Refusal {
  return new Refusal(422, 'bad_goodbooks', `goodbooks’ ${file} ${why}. Fetch that file again.`);
}

/** Names the file in whatever goes wrong while it is read. */
export async function naming<Result>(file: GoodbooksFile, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (isRefusal(error)) throw error;
    throw Object.assign(badFile(file, `could not be read: ${messageOf(error).slice(0, 200)}`), { cause: error });
  }
}

export async function wholeFile(file: GoodbooksFile, bytes: Bytes, mostMegabytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > mostMegabytes * 2 ** 20) throw badFile(file, `is over the limit of ${mostMegabytes} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
