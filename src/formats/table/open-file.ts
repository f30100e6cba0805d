import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { decodeText, isEncoding } from '@/contracts/decode-text';
import { Refusal } from '@/contracts/errors';
import { fileTooLarge, MAX_FILE_BYTES } from '@/contracts/file-limit';
import { MAX_LINES, tooManyLines, unreadable } from './limits';
import { isWorkbook } from './xlsx';
import { isZip, openZip, type Zip } from './zip';

export type OpenedFile =
  | { kind: 'text'; text: string }
  | { kind: 'workbook'; zip: Zip }
  /** A ZIP of several files, which only the caller can explain. */
  | { kind: 'archive'; names: string[] };

/** A file that starts with exactly `header` is in this encoding. One saved again in another form no longer does. */
export interface DeclaredEncoding {
  header: string;
  encoding: string;
}

interface Encodings {
  /** The one that the reader has named, which comes before any other. */
  chosen?: string;
  declarations?: DeclaredEncoding[];
}

const MAX_WRAPPERS = 2;

/** Tells what a file is by its content, looking through gzip and through a ZIP of one file. */
export async function openFile(bytes: Uint8Array, encodings: Encodings = {}, wrappers = 0): Promise<OpenedFile> {
  const { chosen, declarations = [] } = encodings;
  if (chosen !== undefined && !isEncoding(chosen)) {
    throw new Refusal(
      400,
      'invalid_input',
      `BookDate knows no encoding called “${chosen}”. Use a name such as windows-1250, macintosh or utf-8.`,
    );
  }
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  if (wrappers > MAX_WRAPPERS) throw unreadable('The file is packed several times over. Unpack it first.');
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return openFile(await unzipGzip(bytes), encodings, wrappers + 1);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11) {
    throw unreadable('This is an old or password-protected Excel file. Save it as xlsx or CSV, with no password.');
  }
  if (isZip(bytes)) {
    const zip = await openZip(bytes);
    const [only, ...others] = zip.names;
    if (isWorkbook(zip)) return { kind: 'workbook', zip };
    if (zip.names.some((name) => name === 'content.xml' || name.endsWith('.iwa'))) {
      throw unreadable('This is an OpenDocument or Numbers file. Save it as xlsx or CSV.');
    }
    return only && others.length === 0
      ? openFile(await zip.read(only), encodings, wrappers + 1)
      : { kind: 'archive', names: zip.names };
  }

  if (['\n', '\r'].some((end) => hasMoreThan(MAX_LINES, end, bytes))) throw tooManyLines(MAX_LINES);
  const declared = declarations.find(({ header }) => Buffer.from(header).equals(bytes.subarray(0, header.length)));
  const decoded = decodeText(bytes, chosen ?? declared?.encoding);
  if (looksBinary(decoded)) throw unreadable('This is not a text file or a spreadsheet. Use CSV, TSV or xlsx.');
  const text = withoutCodeFence(decoded.replace(/\r+\n?/g, '\n'));
  if (!/\S/.test(text)) throw unreadable('The file is empty.');
  return { kind: 'text', text };
}

async function unzipGzip(bytes: Uint8Array): Promise<Buffer> {
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: MAX_FILE_BYTES });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw fileTooLarge('Unpacked, the file');
    throw unreadable('The file is a damaged gzip. Download it again.');
  }
}

function hasMoreThan(limit: number, character: string, bytes: Uint8Array): boolean {
  const wanted = character.charCodeAt(0);
  let count = 0;
  for (let at = 0; at < bytes.length && count <= limit; at++) if (bytes[at] === wanted) count += 1;
  return count > limit;
}

function looksBinary(text: string): boolean {
  const head = text.slice(0, 2000);
  const controls = head.replace(/[^\p{Cc}]|\s/gu, '').length;
  return head.startsWith('%PDF-') || controls > Math.max(4, head.length / 25);
}

/** Text copied from a chat. The fence's own line stays, empty, so that row numbers hold. */
function withoutCodeFence(text: string): string {
  return text.startsWith('```')
    ? text
        .replace(/^```.*/, '')
        .trimEnd()
        .replace(/```$/, '')
    : text;
}
