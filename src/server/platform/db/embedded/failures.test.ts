import { expect, it } from 'vitest';
import { failedToStart } from './failures';

it.each([
  ['Emscripten', { name: 'ErrnoError', errno: 51 }],
  ['Postgres’s log', 'could not write lock file "postmaster.pid": No space left on device'],
  ['a quota', Object.assign(new Error('EDQUOT'), { code: 'EDQUOT' })],
])('knows a full disk as %s reports it', (_who, error) => {
  expect(failedToStart('/data', error).message).toMatch(/^The disk is full/);
});

it('blames no other failure on it', () => {
  expect(failedToStart('/data', new Error('EACCES: permission denied')).code).toBe('database_failed');
});
