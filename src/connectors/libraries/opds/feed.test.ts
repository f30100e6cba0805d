import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { parseFeed } from './feed';

const TITLE = '“Ian’s Tide” by Zoé';
const feedOf = (declared: string | null, title = TITLE) =>
  `${declared ? `<?xml version="1.0" encoding="${declared}"?>` : ''}
  <feed xmlns="http://www.w3.org/2005/Atom"><entry><title>${title}</title></entry></feed>`;
const titleIn = (bytes: Uint8Array) => parseFeed(bytes, new URL('http://library.example'))?.entries[0]?.title;

it.each([
  ['utf-8', 'UTF-8'],
  ['utf-8', null],
  ['utf-8', 'utf-16'],
  ['utf-8', 'no-such-encoding'],
  ['utf-16', 'UTF-16'],
  ['windows-1252', 'windows-1252'],
  ['windows-1252', 'ISO-8859-1'],
  ['windows-1250', 'windows-1250'],
])('reads a feed in %s that declares %s', (encoding, declared) => {
  expect(titleIn(iconv.encode(feedOf(declared), encoding))).toBe(TITLE);
});

it('loses only the broken byte of a feed that declares UTF-8', () => {
  const bytes = Buffer.from(feedOf('UTF-8', 'Zoé #'));
  expect(titleIn(bytes.with(bytes.indexOf('#'), 0xe2))).toBe('Zoé \ufffd');
});

it('cuts a title before anything else is done with it', () => {
  expect(titleIn(Buffer.from(feedOf('UTF-8', 'x'.repeat(125_000))))).toHaveLength(1000);
});
