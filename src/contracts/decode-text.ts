/** Shared by `formats` and `connectors`. Its libraries are large, so nothing in the browser may import it. */
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'];
/**
 * Windows' code pages for Western Europe, Cyrillic, Japanese, Chinese and Korean. Other Latin ones are left out: with
 * them on offer, the detector mistakes Windows-1252 files that have few accents.
 */
const CODE_PAGES = ['cp1252', 'cp1251', 'cp932', 'gb18030', 'big5hkscs', 'cp949'];

/** The whole file is examined, since its only accent may be on the last line. */
const DETECTION = { includeEncodings: [...UNICODE, ...CODE_PAGES], maxBytes: Number.MAX_SAFE_INTEGER };

/** Text from bytes, in the encoding that their format declares, or else in the one detected. */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  // Not `TextDecoder`: some releases of Node 20 read Windows-1252 as Latin-1, which loses curly quotes.
  return iconv.decode(bytes, declared ?? chardet.detect(bytes, DETECTION).encoding ?? 'utf-8');
}

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}
