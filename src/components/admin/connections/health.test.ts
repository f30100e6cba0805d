import { expect, it } from 'vitest';
import { newsOf } from './health';

const at = (minute: number): string => `2026-03-01T18:0${minute}:00.000Z`;
const passed = { ok: true, message: 'Connected.', testedAt: at(2) };
const failed = { ok: false, message: 'Wrong key.', testedAt: at(2) };

it.each([
  ['a passed test, over an earlier error', passed, 2, 1, 'Connected.'],
  ['a passed test, after a good sync', passed, 3, 1, 'Connected.'],
  ['a failed sync, over an earlier test', passed, 2, 3, 'Sync failed.'],
  ['nothing, once that sync is mended', passed, 4, 3, undefined],
  ['a failed test', failed, 1, 2, 'Wrong key.'],
  ['a later error, over a failed test', failed, 1, 3, 'Sync failed.'],
  ['nothing, once a sync proves a failed test wrong', failed, 3, 2, undefined],
  ['an error that no test saw', undefined, 1, 2, 'Sync failed.'],
])('shows %s', (_, test, success, error, message) => {
  const connection = { problem: null, lastSuccessAt: at(success), lastErrorAt: at(error), lastError: 'Sync failed.' };
  expect(newsOf(connection, test)?.message).toBe(message);
});
