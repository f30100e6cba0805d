import type { TestProject } from 'vitest/node';
import { setUpCommands } from '../../scripts/set-up.mjs';
import { createDatabase, type DatabaseKind } from './create';

declare module 'vitest' {
  interface ProvidedContext {
    databaseUrl: string;
    databaseKind: DatabaseKind;
  }
}

export default async function setUp(project: TestProject) {
  setUpCommands();
  const { connect, disconnect } = await import('@/server/platform/db/client');
  const { prepareDatabase } = await import('@/server/boot/open-database');
  const kind = project.name as DatabaseKind;
  const database = await createDatabase(kind);
  connect(database.url);
  await prepareDatabase();
  await disconnect();
  project.provide('databaseUrl', database.url);
  project.provide('databaseKind', kind);
  return database.drop;
}
