import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeEach, inject, vi } from 'vitest';
import { connect, disconnect } from '@/server/platform/db/client';
import { emptyDatabase } from './empty';

const dataFolder = mkdtempSync(path.join(tmpdir(), 'bookdate-test-'));
process.env.BOOKDATE_DATA = dataFolder;
connect(inject('databaseUrl'));

beforeEach(emptyDatabase);

afterAll(async () => {
  vi.unstubAllEnvs();
  await disconnect();
  rmSync(dataFolder, { recursive: true, force: true });
});
