/** Prisma Studio without Prisma's command line, which would add 230 MB to an install. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Executor } from '@prisma/studio-core/data';
import { createPostgresJSExecutor } from '@prisma/studio-core/data/postgresjs';
import postgres from 'postgres';
import { messageOf } from '@/contracts/errors';
import { packageFile } from '@/server/platform/config/package-files';
import { answer, procedureSchema } from './procedures';

const FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html' }],
  ['/index.js', { name: 'index.js', type: 'text/javascript' }],
  ['/index.css', { name: 'index.css', type: 'text/css' }],
]);

/** Often found in a `DATABASE_URL`. Studio's driver would pass them to Postgres, which refuses them. */
const PRISMA_PARAMETERS = [
  'schema',
  'connection_limit',
  'pool_timeout',
  'socket_timeout',
  'pgbouncer',
  'statement_cache_size',
  'sslidentity',
  'sslaccept',
];

interface Reply {
  status?: number;
  type?: string;
  body: string | Buffer;
}

/** Serves on loopback, and resolves to the function that stops. */
export async function serveStudio(databaseUrl: string, port: number): Promise<() => Promise<void>> {
  const url = new URL(databaseUrl);
  for (const name of PRISMA_PARAMETERS) url.searchParams.delete(name);
  const sql = postgres(url.href);
  const executor = createPostgresJSExecutor(sql);
  const server = createServer(async (request, response) => {
    const reply = await replyTo(request, port, executor).catch((error: unknown): Reply => ({
      status: 400,
      body: messageOf(error),
    }));
    const headers = { 'content-type': `${reply.type ?? 'text/plain'}; charset=utf-8`, 'x-frame-options': 'DENY' };
    response.writeHead(reply.status ?? 200, headers).end(reply.body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return async () => {
    server.close().closeAllConnections();
    await sql.end({ timeout: 1 });
  };
}

async function replyTo(request: IncomingMessage, port: number, executor: Executor): Promise<Reply> {
  // There is no sign-in, so only Studio's own page may make a browser send a query.
  const { origin } = request.headers;
  const ownOrigins = ['localhost', '127.0.0.1'].map((host) => new URL(`http://${host}:${port}`).origin);
  if (origin && !ownOrigins.includes(origin)) return { status: 403, body: 'That request came from another site.' };

  const [path = ''] = request.url!.split('?');
  if (request.method === 'POST' && path === '/bff') {
    const result = await answer(executor, procedureSchema.parse(await json(request)));
    return { type: 'application/json', body: JSON.stringify(result) };
  }
  const file = FILES.get(path);
  if (!file) return { status: 404, body: 'There is no such page.' };
  return { type: file.type, body: await readFile(packageFile('dist', 'studio', file.name)) };
}
