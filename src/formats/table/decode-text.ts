import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { unreadable } from './limits';

const SAMPLE_BYTES = 64 * 1024;
const BYTE_ORDER_MARKS = {
  fffe0000: 'utf-32le',
  '0000feff': 'utf-32be',
  fffe: 'utf-16le',
  feff: 'utf-16be',
  efbbbf: 'utf8',
};

/** Text from bytes in whatever encoding they were saved, with `\n` for every kind of line end. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  // Not `TextDecoder`: some releases of Node 20 read Windows-1252 as Latin-1, which loses curly quotes.
  const text = iconv.decode(buffer, encodingOf(buffer));
  if (looksBinary(text)) throw unreadable('This is not a text file or a spreadsheet. Use CSV, TSV or xlsx.');
  return text.replace(/\r+\n?/g, '\n');
}

function encodingOf(buffer: Buffer): string {
  const start = buffer.toString('hex', 0, 4);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark));
  if (marked) return marked[1];
  const wide = unmarkedUtf16(buffer.subarray(0, 400));
  if (wide) return wide;
  if (isUtf8(buffer)) return 'utf8';

  // Only the words with high bytes tell encodings apart; the English around them misleads a detector.
  const first = Math.max(0, buffer.findIndex((byte) => byte > 127) - 20);
  const words =
    buffer.toString('latin1', first, first + 16 * SAMPLE_BYTES).match(/[A-Za-z]{0,20}[\x80-\xff][0-9@-\xff]*/g) ?? [];
  const sample = Buffer.from(words.join(' ').slice(0, SAMPLE_BYTES), 'latin1');
  return isMostlyUtf8(sample) ? 'utf8' : legacyEncoding(sample);
}

function unmarkedUtf16(head: Buffer): string | null {
  const zeroShare = (parity: number) =>
    head.filter((byte, at) => byte === 0 && at % 2 === parity).length / (head.length / 2);
  if (zeroShare(1) > 0.5 && zeroShare(0) < 0.1) return 'utf-16le';
  return zeroShare(0) > 0.5 && zeroShare(1) < 0.1 ? 'utf-16be' : null;
}

/** A few broken bytes do not make a file Windows-1252. Double-byte encodings form valid UTF-8 by chance, but break in runs. */
function isMostlyUtf8(sample: Buffer): boolean {
  const text = sample.toString('utf8');
  const valid = text.match(/[\u0080-\ufffc]/g)?.length ?? 0;
  const brokenRuns = text.match(/\ufffd[^ ]?\ufffd/g)?.length ?? 0;
  return valid > brokenRuns * 3;
}

function legacyEncoding(sample: Buffer): string {
  const text = sample.toString('latin1');
  const high = text.match(/[\x80-\xff]/g)?.length ?? 0;
  const inRuns = text.match(/[\x80-\xff]{3,}/g)?.join('').length ?? 0;
  const isLatinScript = inRuns < high / 3;
  if (isLatinScript) return latinEncoding(text);
  const guess = chardet
    .analyse(sample)
    .find(({ name }) => !/^(UTF|ASCII|ISO-2022|ISO-8859-[129]$|windows-125[024])/.test(name));
  return guess && iconv.encodingExists(guess.name) ? guess.name : 'windows-1252';
}

/** The wrong code page puts symbols and capitals inside words, so the one that does so least wins. */
function latinEncoding(latin1: string): string {
  const bytes = Buffer.from(latin1, 'latin1');
  const oddities = (encoding: string) =>
    iconv
      .decode(bytes, encoding)
      .match(/\ufffd|\p{Ll}(?![A-Z])\p{Lu}|\p{L}(?![ -~’‘–—…´\u00a0\u00ad])\P{L}\p{Ll}|\p{Ll}[ˆ˜ƒ‡†‰]/gu)?.length ?? 0;
  return ['windows-1252', 'windows-1250', 'macintosh'].reduce((best, next) =>
    oddities(next) < oddities(best) ? next : best,
  );
}

function looksBinary(text: string): boolean {
  const head = text.slice(0, 2000);
  const controls = head.replace(/[^\p{Cc}]|\s/gu, '').length;
  return head.startsWith('%PDF-') || controls > Math.max(4, head.length / 25);
}
