import fc from 'fast-check';
import { expect, test } from 'vitest';
import { localPath } from './local-path';

test('keeps a page of this site, with its query', () => {
  expect(localPath('/shelves?shelf=want#top')).toBe('/shelves?shelf=want#top');
});

test.each([
  undefined,
  ['/a', '/b'],
  '',
  'https://example.com',
  '//example.com',
  '/\\example.com',
  '/.//example.com',
  '//',
])('leads home for %j', (next) => expect(localPath(next)).toBe('/'));

test('never leaves the site', () => {
  const pieces = fc.array(fc.constantFrom('/', '\\', '.', '..', '\t', '%2f', '@', ':', 'example.com', '?', '#'));
  fc.assert(
    fc.property(pieces, (parts) => new URL(localPath(`/${parts.join('')}`), 'http://books.test').host === 'books.test'),
    { seed: 1, numRuns: 1000 },
  );
});
