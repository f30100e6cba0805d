/** Shared by `formats` and `connectors`. Its libraries are large, so nothing in the browser may import it. */
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'utf-32-be'];
/** Windows' code pages for Western and Central Europe, Cyrillic, Japanese, Chinese and Korean. */
const CODE_PAGES = ['cp1252', 'cp1250', 'cp1251', 'cp932', 'gb18030', 'big5hkscs', 'cp949'];
/** A Windows-1252 file with few accents can score a little higher as Windows-1250, so that must win by this much. */
const CENTRAL_EUROPEAN_MARGIN = 1.5;

/** The whole file is examined, since its only accent may be on the last line. */
const DETECTION = {
  includeEncodings: [...UNICODE, ...CODE_PAGES],
  maxBytes: Number.MAX_SAFE_INTEGER,
  ignoreThreshold: true,
};

function detectEncoding(bytes: Uint8Array): string {
  const [best, next] = chardet.detectAll(bytes, DETECTION);
  const isTooClose =
    best?.encoding === 'Windows-1250' && next && best.confidence < CENTRAL_EUROPEAN_MARGIN * next.confidence;
  return (isTooClose ? next : best)?.encoding ?? 'utf-8';
}

/** Text from bytes, in the encoding that their format declares, or else in the one detected. */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  // Not `TextDecoder`: some releases of Node 20 read Windows-1252 as Latin-1, which loses curly quotes.
  return iconv.decode(bytes, declared ?? detectEncoding(bytes));
}
